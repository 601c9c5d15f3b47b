replies:
  GET /subscriptions/<subscription_id>/providers/Microsoft.Compute/virtualMachines:
    - id: /subscriptions/<subscription_id>/resourceGroups/web-prod/providers/Microsoft.Compute/virtualMachines/frontend-01
      name: frontend-01
      location: westeurope
      tags: {env: prod}
      properties:
        provisioningState: Succeeded
        vmId: 0f47b100-583c-48e3-a4c0-aefc2c9bbcc1
        hardwareProfile: {vmSize: Standard_D2s_v3}
        storageProfile: {osDisk: {osType: Linux}}
opaque: [tags]
rows:
  - [<subscription_id>, web-prod, frontend-01, westeurope, Succeeded, 0f47b100-*, Standard_D2s_v3, Linux, {env: prod}]
