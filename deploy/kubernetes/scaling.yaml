apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: whichone
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: whichone}
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        # Of the request, so 60% of the limit.
        target: {type: Utilization, averageUtilization: 120}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: whichone
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: whichone}
