#!/bin/bash
# Plays a gladcode league as a Slurm job array, one shard a task. Submit it from a
# folder that all nodes share, with the league's own arguments:
#
#   sbatch league.sbatch glads --seed 7 --matches 10000000
#
# When the array is over: gladcode merge shards/*.jsonl
# If a task was cut short, submit the same command again: each goes on from its file.
# To run just task 5 again: sbatch --array=5 league.sbatch ... --shard auto/8
# Options given to sbatch, such as --array=0-99, override those below.

#SBATCH --job-name=league
#SBATCH --array=0-7
#SBATCH --cpus-per-task=4
#SBATCH --mem=4G
#SBATCH --time=01:00:00
#SBATCH --output=league-%A_%a.out
#SBATCH --requeue

set -eu
# Your own arguments come last, so they override these.
exec "${GLADCODE:-gladcode}" league \
  --shard auto \
  --workers "${SLURM_CPUS_PER_TASK:-1}" \
  --out "shards/$SLURM_ARRAY_TASK_ID.jsonl" \
  "$@"
