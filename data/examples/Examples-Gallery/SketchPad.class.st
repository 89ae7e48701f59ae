"
Paper to draw on. Each stroke is its ink and its points, and Undo takes back the last one.
"
Class { #name : 'SketchPad', #superclass : 'AgentWidget', #instVars : [ 'strokes', 'ink' ], #category : 'Examples-Gallery', #package : 'Examples-Gallery' }

SketchPad class >> example [
	^ self new
		add: #success through: ((20 to: 400 by: 5) collect: [ :x | x @ ((x / 55) sin * 24 + 204) ]);
		add: #warning through: ((0 to: 370 by: 10) collect: [ :angle | 330 @ 70 + (Point r: 30 degrees: angle) ]);
		add: nil through: { 95 @ 226. 95 @ 140. 135 @ 100. 175 @ 140. 175 @ 203 }
]

SketchPad >> initialize [ super initialize. strokes := OrderedCollection new ]

SketchPad >> title [ ^ (NLS at: 'Sketch Pad') translated ]

SketchPad >> add: color through: points [ strokes add: color -> points asOrderedCollection ]

SketchPad >> renderOn: ui [
	| inks |
	inks := { (NLS at: 'Pencil') -> nil. (NLS at: 'Blue') -> #accent. (NLS at: 'Green') -> #success. (NLS at: 'Yellow') -> #warning. (NLS at: 'Red') -> #error }.
	(ui draw: 420 @ 280 with: [ :pen | self drawOn: pen ]) onDrag: [ :point :phase |
		phase = #began ifTrue: [ self add: ink through: { point } ].
		phase = #moved ifTrue: [ strokes last value add: point ] ].
	ui row: [
		(ui segments: (NLS at: 'Ink') among: inks value: (inks detect: [ :each | each value = ink ]) onChange: [ :new | ink := new value ])
			format: #key; labelHidden.
		ui spacer.
		(ui button: (NLS at: 'Clear') do: [ strokes removeAll ]) enabled: strokes notEmpty ]
]

SketchPad >> drawOn: pen [
	pen color: (Color gray alpha: 0.1); fillRoundedRectangle: (0 @ 0 extent: 420 @ 280) radius: 8; width: 3.
	strokes ifEmpty: [ pen color: Color gray; text: (NLS at: 'Drag here to draw') centeredAt: 210 @ 140 ].
	strokes do: [ :each | pen color: each key; polyline: each value ]
]
