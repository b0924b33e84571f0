#!/bin/bash
#SBATCH --job-name=queens-merge
#SBATCH --nodes=1
#SBATCH --ntasks=1
#SBATCH --requeue
#SBATCH --open-mode=append
#
# The job that `submit` runs after the count: merge.sbatch QUEENS FOLDER
# It writes FOLDER/total, or fails and names in its log the shards to run again.

exec "$1" merge "$2" --output "$2/total" \
    --threads "${SLURM_CPUS_PER_TASK:-${SLURM_CPUS_ON_NODE:-1}}"
