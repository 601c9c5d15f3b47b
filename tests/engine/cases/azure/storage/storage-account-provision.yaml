replies:
  GET /subscriptions/<subscription_id>/providers/Microsoft.Storage/storageAccounts:
    - id: /subscriptions/<subscription_id>/resourceGroups/web-prod/providers/Microsoft.Storage/storageAccounts/webprodlogs
      name: webprodlogs
      location: westeurope
      kind: StorageV2
      sku: {name: Standard_ZRS}
      properties: {provisioningState: Succeeded}
rows:
  - [<subscription_id>, web-prod, webprodlogs, westeurope, StorageV2, Succeeded, Standard_ZRS]
