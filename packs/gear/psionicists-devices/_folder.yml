name: Psionicist's Devices
sort: 70
