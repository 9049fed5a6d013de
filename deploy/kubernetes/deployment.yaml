apiVersion: apps/v1
kind: Deployment
metadata:
  name: whichone
  labels: {app.kubernetes.io/name: whichone}
spec:
  # The autoscaler sets the number of replicas.
  selector:
    matchLabels: {app.kubernetes.io/name: whichone}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  template:
    metadata:
      labels: {app.kubernetes.io/name: whichone}
      annotations: {prometheus.io/scrape: "true", prometheus.io/port: "9100"}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      # The pause before stopping, then WHICHONE_SHUTDOWN_SECONDS, and a margin.
      terminationGracePeriodSeconds: 40
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: whichone}
      containers:
        - name: whichone
          image: whichone
          ports:
            - {name: http, containerPort: 8000}
            - {name: metrics, containerPort: 9100}
          env:
            # Annotations cannot give Prometheus the key. The Service does not expose this port.
            - {name: WHICHONE_METRICS_PORT, value: "9100"}
            # kubectl create secret generic whichone --from-literal=api-key=KEY
            - name: WHICHONE_API_KEY
              valueFrom:
                secretKeyRef: {name: whichone, key: api-key, optional: true}
          resources:
            requests: {cpu: 500m, memory: 256Mi}
            # The CPU limit sets the number of workers. Raise the memory with it.
            limits: {cpu: "1", memory: 1Gi}
          startupProbe:
            httpGet: {path: /health, port: http}
            periodSeconds: 1
            failureThreshold: 30
          readinessProbe:
            httpGet: {path: /health, port: http}
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            httpGet: {path: /health, port: http}
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          lifecycle:
            # Traffic goes on arriving for a moment after a pod has left the Service.
            preStop:
              exec: {command: [sleep, "5"]}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
      volumes:
        - name: tmp
          emptyDir: {sizeLimit: 2Gi}
