replies:
  GET /subscriptions/<subscription_id>/providers/Microsoft.ContainerService/managedClusters:
    - id: /subscriptions/<subscription_id>/resourceGroups/web-prod/providers/Microsoft.ContainerService/managedClusters/shop
      name: shop
      location: westeurope
      properties: {fqdn: shop.hcp.westeurope.azmk8s.io}
    - {name: emptied, properties: {disableLocalAccounts: true, apiServerAccessProfile: {enablePrivateCluster: false, authorizedIPRanges: []}}}
    - {name: everyone, properties: {apiServerAccessProfile: {authorizedIPRanges: [203.0.113.0/24, 0.0.0.0/0]}}}
    - {name: office, properties: {apiServerAccessProfile: {authorizedIPRanges: [203.0.113.0/24, 0.0.0.0/32]}}}
    - {name: private, properties: {apiServerAccessProfile: {enablePrivateCluster: true}}}
rows:
  - [<subscription_id>, web-prod, shop, westeurope, shop.hcp.westeurope.azmk8s.io, 0]
  - {name: emptied, local_accounts_disabled: 1}
  - {name: everyone}
