name: Names of Muts
icon: manacles
description: <p>A name for a stranger. See @Link[race:mut] for looks.</p>
names: mut
