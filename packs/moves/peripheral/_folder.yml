name: Peripheral
sort: 40
