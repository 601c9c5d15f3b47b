# IAM percent-encodes policies, and moto does not.
replies:
  ListRoles:
    Roles:
      - RoleName: vendor
        AssumeRolePolicyDocument: '%7B%22Statement%22%3A%5B%7B%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22AWS%22%3A%22arn%3Aaws%3Aiam%3A%3A999999999999%3Aroot%22%7D%2C%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Condition%22%3A%7B%22StringEquals%22%3A%7B%22sts%3AExternalId%22%3A%22a%20b%22%7D%7D%7D%5D%7D'
      - RoleName: mixed
        AssumeRolePolicyDocument: '%7B%22Statement%22%3A%5B%7B%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22ec2.amazonaws.com%22%7D%2C%22Action%22%3A%22sts%3AAssumeRole%22%7D%2C%7B%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22AWS%22%3A%5B%22arn%3Aaws%3Aiam%3A%3A123456789012%3Aroot%22%2C%22arn%3Aaws%3Aiam%3A%3A888888888888%3Arole%2F123456789012%22%2C%22777777777777%22%5D%7D%2C%22Action%22%3A%22sts%3AAssumeRole%22%7D%5D%7D'
      - RoleName: lone-statement
        AssumeRolePolicyDocument: '%7B%22Statement%22%3A%7B%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22AWS%22%3A%22%2A%22%7D%2C%22Action%22%3A%22sts%3AAssumeRole%22%7D%7D'
      - RoleName: bare-star
        AssumeRolePolicyDocument: '%7B%22Statement%22%3A%5B%7B%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%22%2A%22%2C%22Action%22%3A%22sts%3AAssumeRole%22%7D%5D%7D'
      - RoleName: own
        AssumeRolePolicyDocument: '%7B%22Statement%22%3A%5B%7B%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22AWS%22%3A%5B%22123456789012%22%2C%22AROADELETED0000000000%22%5D%7D%2C%22Action%22%3A%22sts%3AAssumeRole%22%7D%5D%7D'
      - RoleName: denied
        AssumeRolePolicyDocument: '%7B%22Statement%22%3A%5B%7B%22Effect%22%3A%22Deny%22%2C%22Principal%22%3A%7B%22AWS%22%3A%22%2A%22%7D%2C%22Action%22%3A%22sts%3AAssumeRole%22%7D%5D%7D'
rows:
  - [vendor, "arn:aws:iam::999999999999:root", {StringEquals: {"sts:ExternalId": a b}}]
  - [mixed, "arn:aws:iam::888888888888:role/123456789012", null]
  - [mixed, "777777777777", null]
  - [lone-statement, "*", null]
  - [bare-star, "*", null]
