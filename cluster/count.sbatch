#!/bin/bash
#SBATCH --job-name=queens-count
#SBATCH --nodes=1
#SBATCH --ntasks=1
#SBATCH --requeue
#SBATCH --open-mode=append
#SBATCH --signal=B:USR1@60
#
# One task of the array job that `submit` starts: count.sbatch QUEENS FOLDER SHARDS PUZZLE
# Every start resumes from the shard's ledger, so the task may be stopped at any moment.

set -uo pipefail

queens=$1 folder=$2 shards=$3 puzzle=$4
shard=$SLURM_ARRAY_TASK_ID
ledger=$folder/$shard-of-$shards.ledger
child='' stop=''

records() {
    grep -cs '^[0-9]' "$ledger"
}

# Asks the count to save and leave.
stop_for() {
    stop=$1
    echo "stopping for $stop"
    [[ -z $child ]] || kill -TERM "$child" 2>/dev/null
}

# Runs the count in the background, since a shell handles no signal while it waits for a command.
count() {
    echo "starting shard $shard/$shards on $(hostname) at $(date)"
    "$queens" count "$puzzle" --shard "$shard/$shards" --checkpoint "$ledger" \
        --threads "${SLURM_CPUS_PER_TASK:-${SLURM_CPUS_ON_NODE:-1}}" &
    child=$!
    [[ -z $stop ]] || kill -TERM "$child"
    # A signal cuts a wait short.
    while kill -0 "$child" 2>/dev/null; do wait "$child"; done
    wait "$child"
}

# Slurm sends TERM to preempt, requeue or cancel a task, and then knows what to do with it.
trap 'stop_for Slurm' TERM
trap 'stop_for "the time limit"' USR1

records_at_start=$(records)
# A count may be killed, or find its ledger still locked by the node that it last ran on.
for pause in 2 60 0; do
    count && exit 0
    status=$? child=''
    [[ -n $stop ]] || sleep "$pause"
    [[ -z $stop ]] || break
done

if [[ $stop == "the time limit" ]]; then
    if (($(records) > ${records_at_start:-0})); then
        # An id means this task only on its own cluster.
        env -u SLURM_CLUSTERS scontrol requeue "${SLURM_ARRAY_JOB_ID}_$shard"
    else
        echo "no unit was finished in time; submit the count again with a longer --time" >&2
    fi
fi
exit "$status"
