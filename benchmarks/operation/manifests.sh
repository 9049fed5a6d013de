#!/bin/sh
# Gives deploy/ to the real tools: Compose reads its file, and a Kubernetes API server on loopback admits the
# manifests and their pod under the "restricted" security standard. No container runs.
# Needs docker-compose, etcd, kube-apiserver, kubectl and openssl; conda-forge has them all.
set -eu
cd "$(dirname "$0")/../../deploy"
docker-compose -f compose.yaml config --quiet
echo "compose.yaml is valid"

folder=$(mktemp -d)
started=
trap 'kill -9 $started; rm -rf "$folder"' EXIT
# shellcheck disable=SC2046
set -- $(python3 -c 'import socket
for listener in [socket.create_server(("127.0.0.1", 0)) for _ in range(3)]: print(listener.getsockname()[1])')
store=http://127.0.0.1:$1 peers=http://127.0.0.1:$2 port=$3
token=$(openssl rand -hex 16)
echo "$token,check,check,system:masters" >"$folder/tokens"
openssl genrsa -out "$folder/key" 2>/dev/null

etcd --data-dir "$folder/etcd" --listen-client-urls "$store" --advertise-client-urls "$store" \
    --listen-peer-urls "$peers" --initial-advertise-peer-urls "$peers" --initial-cluster "default=$peers" \
    >"$folder/etcd.log" 2>&1 &
started=$!
kube-apiserver --etcd-servers "$store" --bind-address 127.0.0.1 --secure-port "$port" --cert-dir "$folder" \
    --advertise-address 127.0.0.1 --endpoint-reconciler-type none --service-cluster-ip-range 10.0.0.0/24 \
    --token-auth-file "$folder/tokens" --service-account-issuer check \
    --service-account-key-file "$folder/key" --service-account-signing-key-file "$folder/key" \
    >"$folder/apiserver.log" 2>&1 &
started="$started $!"

cluster() {
    kubectl --kubeconfig /dev/null --cache-dir "$folder/cache" --server "https://127.0.0.1:$port" \
        --certificate-authority "$folder/apiserver.crt" --token "$token" "$@"
}
tries=0
until cluster get --raw /readyz >/dev/null 2>&1; do
    tries=$((tries + 1))
    [ $tries -lt 60 ] || { tail "$folder/apiserver.log"; exit 1; }
    sleep 1
done
cluster create namespace check
cluster label namespace check pod-security.kubernetes.io/warn=restricted
cluster apply --namespace check --validate=strict --warnings-as-errors --kustomize kubernetes
cluster version
