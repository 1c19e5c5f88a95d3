# Plays a gladcode league as a Kubernetes Indexed Job, one shard a pod. The claim
# "league" is a ReadWriteMany volume that holds a Linux build of gladcode and the
# bots in glads/. A pod that is replaced goes on from its shard's file.
#
#   kubectl apply -f job.yaml
#   kubectl wait --for=condition=complete --timeout=24h job/league
#
# Then, wherever the volume is mounted: gladcode merge shards/*.jsonl
apiVersion: batch/v1
kind: Job
metadata:
  name: league
spec:
  completionMode: Indexed
  completions: 8 # the N of --shard auto/N
  parallelism: 8
  backoffLimit: 16
  podFailurePolicy:
    rules:
      - action: FailJob # bad input, which another try would not mend
        onExitCodes: {operator: In, values: [2]}
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      containers:
        - name: league
          image: debian:stable-slim
          workingDir: /league
          command: ["/league/gladcode"]
          args: ["league", "glads", "--seed=7", "--matches=10000000", "--shard=auto/8", "--out=shards/$(JOB_COMPLETION_INDEX).jsonl"]
          resources: # gladcode starts a worker for each CPU of the limit
            limits: {cpu: "4", memory: 4Gi}
          volumeMounts:
            - {name: league, mountPath: /league}
      volumes:
        - name: league
          persistentVolumeClaim: {claimName: league}
