name: Druid
sort: 190
