replies:
  GET /subscriptions/<subscription_id>/providers/Microsoft.ContainerService/managedClusters:
    - id: /subscriptions/<subscription_id>/resourceGroups/web-prod/providers/Microsoft.ContainerService/managedClusters/shop
      name: shop
      location: westeurope
      sku: {name: Base, tier: Standard}
      properties: {kubernetesVersion: "1.33", currentKubernetesVersion: 1.33.5, powerState: {code: Running}, provisioningState: Succeeded}
rows:
  - [<subscription_id>, web-prod, shop, westeurope, 1.33.5, Running, Standard, Succeeded]
