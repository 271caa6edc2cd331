name: Defiler's Artifacts
sort: 60
