debian slurmctld slurmd slurm-client munge iproute2
