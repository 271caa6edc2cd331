name: Psionicist
sort: 160
