apiVersion: v1
kind: Namespace
metadata:
  name: dure
  labels: {pod-security.kubernetes.io/enforce: restricted}
