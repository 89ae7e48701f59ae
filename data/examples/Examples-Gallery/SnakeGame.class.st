"
Steer the snake to the apples with the arrow keys. Space starts and pauses.
"
Class {
	#name : 'SnakeGame',
	#superclass : 'AgentWidget',
	#instVars : [
		'snake',
		'heading',
		'nextHeading',
		'apple',
		'state',
		'best'
	],
	#category : 'Examples-Gallery',
	#package : 'Examples-Gallery'
}

{ #category : 'instance creation' }
SnakeGame class >> example [

	^ self new
]

{ #category : 'initialization' }
SnakeGame >> initialize [

	super initialize.
	best := 0.
	self newGame
]

{ #category : 'accessing' }
SnakeGame >> board [

	^ 0 @ 0 extent: 16 @ 12
]

{ #category : 'accessing' }
SnakeGame >> cellSize [

	^ 18
]

{ #category : 'accessing' }
SnakeGame >> snake [

	^ snake
]

{ #category : 'accessing' }
SnakeGame >> apple: aPoint [

	apple := aPoint
]

{ #category : 'accessing' }
SnakeGame >> state [

	^ state
]

{ #category : 'accessing' }
SnakeGame >> score [

	^ snake size - 3
]

{ #category : 'accessing' }
SnakeGame >> title [

	^ (NLS at: 'Snake') translated
]

{ #category : 'accessing' }
SnakeGame >> describe [

	^ 'a game of snake, with a best score of ' , best printString
]

{ #category : 'actions' }
SnakeGame >> newGame [

	snake := OrderedCollection withAll: { 5 @ 6. 4 @ 6. 3 @ 6 }.
	heading := nextHeading := 1 @ 0.
	state := #paused.
	self placeApple
]

{ #category : 'actions' }
SnakeGame >> placeApple [

	| free |
	free := OrderedCollection new.
	0 to: self board width - 1 do: [ :x |
		0 to: self board height - 1 do: [ :y | (snake includes: x @ y) ifFalse: [ free add: x @ y ] ] ].
	free ifEmpty: [ state := #over ] ifNotEmpty: [ apple := free atRandom ]
]

{ #category : 'actions' }
SnakeGame >> playOrPause [

	state = #over ifTrue: [ self newGame ].
	state := state = #playing ifTrue: [ #paused ] ifFalse: [ #playing ]
]

{ #category : 'actions' }
SnakeGame >> steer: direction [

	direction = heading negated ifFalse: [ nextHeading := direction ]
]

{ #category : 'actions' }
SnakeGame >> step [

	| head |
	state = #playing ifFalse: [ ^ self ].
	heading := nextHeading.
	head := snake first + heading.
	((self board containsPoint: head) not or: [ snake allButLast includes: head ]) ifTrue: [ ^ state := #over ].
	snake addFirst: head.
	head = apple ifTrue: [ self placeApple ] ifFalse: [ snake removeLast ].
	best := best max: self score
]

{ #category : 'rendering' }
SnakeGame >> renderOn: ui [

	ui row: [
		ui heading: ((state = #over ifTrue: [ NLS at: 'Game over: %1' ] ifFalse: [ NLS at: 'Score: %1' ]) with: self score).
		ui badge: ((NLS at: 'Best %1') with: best) ].
	ui draw: self board extent * self cellSize with: [ :pen | self drawOn: pen ].
	(ui button: (state = #playing ifTrue: [ NLS at: 'Pause' ] ifFalse: [ NLS at: 'Play' ]) do: [ self playOrPause ]) suggested.
	{ 'Left' -> (-1 @ 0). 'Right' -> (1 @ 0). 'Up' -> (0 @ -1). 'Down' -> (0 @ 1) } do: [ :each |
		ui onKey: each key do: [ self steer: each value ] ].
	ui onKey: 'Space' do: [ self playOrPause ].
	state = #playing ifTrue: [ ui every: 140 milliSeconds do: [ self step ] ]
]

{ #category : 'rendering' }
SnakeGame >> drawOn: pen [

	| middleOf |
	middleOf := [ :cell | cell + 0.5 * self cellSize ].
	pen color: (Color gray alpha: 0.15); fillRectangle: (0 @ 0 extent: self board extent * self cellSize).
	pen color: #error; fillCircle: (middleOf value: apple) radius: 7.
	pen color: #success; width: 13; polyline: (snake collect: middleOf).
	pen fillCircle: (middleOf value: snake first) radius: 8
]
