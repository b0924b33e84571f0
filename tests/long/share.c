// Preloaded into the program, this makes a local folder behave as some network shares do.
#define _GNU_SOURCE
#include <errno.h>
#include <sys/file.h>
#include <sys/syscall.h>
#include <unistd.h>

// No file can be synced.
int fsync(int file) { return errno = ENOTSUP, -1; }
int fdatasync(int file) { return fsync(file); }

// A locked file can be read only through the descriptor that locked it.
static char locked[1024];

int flock(int file, int operation) {
    int failed = syscall(SYS_flock, file, operation);
    locked[file] = !failed && !(operation & LOCK_UN);
    return failed;
}

ssize_t read(int file, void *bytes, size_t count) {
    if (!locked[file]) {
        if (flock(file, LOCK_SH | LOCK_NB) && errno == EWOULDBLOCK) return errno = EACCES, -1;
        flock(file, LOCK_UN);
    }
    return syscall(SYS_read, file, bytes, count);
}
