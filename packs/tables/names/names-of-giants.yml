name: Names of Giants
icon: ogre
description: <p>A name for a stranger. See @Link[race:giant] for looks.</p>
names: giant
