name: Names of Halfkin
icon: tribal-mask
description: <p>A name for a stranger. See @Link[race:halfkin] for looks.</p>
names: halfkin
