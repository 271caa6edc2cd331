name: Healing
sort: 80
