apiVersion: v1
kind: Service
metadata:
  name: whichone
  labels: {app.kubernetes.io/name: whichone}
spec:
  selector: {app.kubernetes.io/name: whichone}
  ports:
    - {name: http, port: 80, targetPort: http}
