# It refuses to start unless the Secret sets DURE_AUTH_SECRET or DURE_AUTH_JWKS_URL.
apiVersion: apps/v1
kind: Deployment
metadata: {name: notifier}
spec:
  selector: {matchLabels: {app.kubernetes.io/component: notifier}}
  template:
    metadata: {labels: {app.kubernetes.io/component: notifier}}
    spec:
      containers:
        - name: dure
          args: [run, notifier]
          resources:
            requests: {cpu: 500m, memory: 256Mi}
            limits: {cpu: "2", memory: 1Gi}
          # The Service stops sending requests a moment after a pod begins to stop.
          lifecycle: {preStop: {exec: {command: [sleep, "5"]}}}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector: {matchLabels: {app.kubernetes.io/component: notifier}}
---
apiVersion: v1
kind: Service
metadata: {name: notifier}
spec:
  selector: {app.kubernetes.io/component: notifier}
  ports: [{name: http, port: 8000, targetPort: http}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: notifier}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app.kubernetes.io/component: notifier}}
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: notifier}
spec:
  scaleTargetRef: {name: notifier}
  minReplicaCount: 2
  maxReplicaCount: 8
  triggers:
    - type: prometheus
      metadata:
        serverAddress: set in kustomization.yaml
        query: sum(dure_websockets{service="notifier"})
        threshold: "2000"
    - type: cpu
      metricType: Utilization
      metadata: {value: "120"}
