replies:
  ListOpenIDConnectProviders:
    OpenIDConnectProviderList: [{Arn: "arn:aws:iam::123456789012:oidc-provider/id.example.com"}]
  ListSAMLProviders:
    SAMLProviderList: [{Arn: "arn:aws:iam::123456789012:saml-provider/staff"}]
rows:
  - ["arn:aws:iam::123456789012:oidc-provider/id.example.com", OIDC]
  - ["arn:aws:iam::123456789012:saml-provider/staff", SAML]
---
moto:
  - iam.create_open_id_connect_provider: {Url: "https://ci.example.com", ThumbprintList: []}
replies: {}
rows: [["arn:aws:iam::123456789012:oidc-provider/ci.example.com", OIDC]]
