replies:
  GET /subscriptions/<subscription_id>/providers/Microsoft.Web/sites:
    - id: /subscriptions/<subscription_id>/resourceGroups/web-prod/providers/Microsoft.Web/sites/shop
      name: shop
      location: West Europe
      kind: app,linux
      properties: {state: Running, defaultHostName: shop.azurewebsites.net, serverFarmId: /subscriptions/<subscription_id>/resourceGroups/web-prod/providers/Microsoft.Web/serverfarms/shop-plan}
rows:
  - [<subscription_id>, web-prod, shop, West Europe, "app,linux", Running, shop.azurewebsites.net, shop-plan]
