"Allocation of objects that die at once: arithmetic on immutable vectors."
Class { #name : 'Bench', #superclass : 'Object' }
Class { #name : 'Vector', #superclass : 'Object', #instVars : [ 'x', 'y' ] }

Vector class >> x: x y: y [ ^ self new setX: x y: y ]
Vector >> setX: newX y: newY [ x := newX. y := newY ]
Vector >> x [ ^ x ]
Vector >> y [ ^ y ]
Vector >> plus: other [ ^ Vector x: x + other x y: y + other y ]
Vector >> wrappedAt: limit [ ^ Vector x: x \\ limit y: y \\ limit ]

Bench class >> run: size [
	| position |
	position := Vector x: 0 y: 0.
	1 to: size do: [ :step | position := (position plus: (Vector x: step y: 3)) wrappedAt: 1009 ].
	^ position x * 10000 + position y
]
