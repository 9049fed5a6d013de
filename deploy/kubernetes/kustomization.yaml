# kubectl apply -k deploy/kubernetes
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [deployment.yaml, service.yaml, scaling.yaml]
images:
  # Push the image to your registry, and give its name here as newName.
  - name: whichone
    newTag: 0.3.0
