name: Basic
sort: 10
