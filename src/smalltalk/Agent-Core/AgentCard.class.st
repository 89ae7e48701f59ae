"
Something that can lie on the canvas. Subclass AgentWidget to make a new kind.

A card's look is whatever #renderOn: describes, and follows its state by itself. Its id, place, size and timers are kept by the canvas, so a subclass is free to name its slots as it likes.
"
Class {
	#name : 'AgentCard',
	#superclass : 'Object',
	#category : 'Agent-Core',
	#package : 'Agent-Core'
}

{ #category : 'placing' }
AgentCard class >> summon [
	"Put a new instance in free space on the canvas, and answer it."

	^ self new summon
]

{ #category : 'placing' }
AgentCard class >> summonAt: aPoint [

	^ self new summonAt: aPoint
]

{ #category : 'placing' }
AgentCard class >> summonNear: aCard [

	^ self new summonNear: aCard
]

{ #category : 'timers' }
AgentCard >> after: aDuration send: aSymbol [
	"Send me a unary message once that long has passed, even if Loam is restarted meanwhile. This replaces a timer for the same message."

	(aDuration isKindOf: Duration) ifFalse: [
		^ self error: 'after:send: takes a duration, such as 5 seconds, not ' , aDuration printString ].
	self privateAfter: aDuration asMilliSeconds send: aSymbol asSymbol
]

{ #category : 'timers' }
AgentCard >> cancelTimer: aSymbol [

	<primitive: 'card.cancelTimer'>
	^ self error: 'cancelTimer: takes the symbol that was given to after:send:'
]

{ #category : 'placing' }
AgentCard >> delete [
	"Take me off the canvas and cancel my timers."

	<primitive: 'card.delete'>
	^ self primitiveFailed
]

{ #category : 'describing' }
AgentCard >> describe [
	"Answer one line that tells the model, and a search, what I am and what I hold now."

	^ AgentCanvas current titleOf: self
]

{ #category : 'geometry' }
AgentCard >> extent [

	| frame |
	frame := self privateFrame: false.
	^ (frame at: 3) @ (frame at: 4)
]

{ #category : 'geometry' }
AgentCard >> extent: aPoint [
	"Give me a fixed size. With nil, I fit my content again."

	aPoint ifNil: [ ^ self privateWidth: nil height: nil ].
	self privateWidth: aPoint asPoint x height: aPoint asPoint y
]

{ #category : 'placing' }
AgentCard >> group [
	"Answer the AgentGroup that I am in, or nil."

	^ self privateGrouping first
]

{ #category : 'accessing' }
AgentCard >> id [
	"Answer the number that names me on the canvas, or nil if I am not there."

	<primitive: 'card.id'>
	^ self primitiveFailed
]

{ #category : 'telling the user' }
AgentCard >> inform: anObject [
	"Show a short message that goes away by itself."

	self privateNotice: #toast text: anObject displayString
]

{ #category : 'testing' }
AgentCard >> isOnCanvas [

	^ (AgentCanvas current idOf: self) notNil
]

{ #category : 'testing' }
AgentCard >> isPinned [

	^ self privateGrouping second
]

{ #category : 'placing' }
AgentCard >> pin [
	"Make Tidy leave me where I am."

	self privatePin: true
]

{ #category : 'geometry' }
AgentCard >> position [
	"Answer where my top left corner is."

	| frame |
	frame := self privateFrame: true.
	^ (frame at: 1) @ (frame at: 2)
]

{ #category : 'geometry' }
AgentCard >> position: aPoint [

	self privateX: aPoint asPoint x y: aPoint asPoint y
]

{ #category : 'private' }
AgentCard >> privateAfter: milliseconds send: aSymbol [

	<primitive: 'card.setTimer'>
	^ self error: 'after:send: takes a message without arguments, not ' , aSymbol printString
]

{ #category : 'private' }
AgentCard >> privateFrame: mustBePlaced [

	<primitive: 'card.frame'>
	^ self primitiveFailed
]

{ #category : 'private' }
AgentCard >> privateGrouping [
	"My group, whether I am pinned, and whether I am collapsed."

	<primitive: 'card.grouping'>
	^ self primitiveFailed
]

{ #category : 'private' }
AgentCard >> privateLoads [

	<primitive: 'card.loads'>
	^ self primitiveFailed
]

{ #category : 'private' }
AgentCard >> privateLoads: anObject [

	<primitive: 'card.setLoads'>
	^ self primitiveFailed
]

{ #category : 'private' }
AgentCard >> privateNotice: aSymbol text: aString [

	<primitive: 'card.notice'>
	^ self primitiveFailed
]

{ #category : 'private' }
AgentCard >> privatePin: aBoolean [

	<primitive: 'card.pin'>
	^ self error: 'Only a card that is on the canvas can be pinned or unpinned. Summon it first'
]

{ #category : 'private' }
AgentCard >> privateWidth: width height: height [

	<primitive: 'card.resize'>
	^ self error: 'A card''s width and height must be numbers from 1 to 100000'
]

{ #category : 'private' }
AgentCard >> privateX: x y: y [

	<primitive: 'card.move'>
	^ self error: 'A card''s position must be a point within a billion units of the origin'
]

{ #category : 'rendering' }
AgentCard >> renderOn: ui [
	"Describe my look to ui. This runs again whenever anything has changed."

	ui text: self describe
]

{ #category : 'telling the user' }
AgentCard >> reveal [
	"Move the camera to me, and open my group if it is collapsed."

	self privateGrouping first ifNotNil: [ :group | group expand ].
	self privateNotice: #reveal text: ''
]

{ #category : 'placing' }
AgentCard >> summon [
	"Put me in free space on the canvas, unless I am there already."

	<primitive: 'card.summon'>
	^ self primitiveFailed
]

{ #category : 'placing' }
AgentCard >> summonAt: aPoint [
	"Put me on the canvas with my top left corner at aPoint, whatever is there."

	self privateX: aPoint asPoint x y: aPoint asPoint y.
	^ self summon
]

{ #category : 'placing' }
AgentCard >> summonNear: aCard [
	"Put me in the free space that is nearest to another card, or to a point."

	<primitive: 'card.summonNear'>
	^ self error: 'summonNear: takes a card or a point, not ' , aCard printString
]

{ #category : 'describing' }
AgentCard >> title [
	"Answer the words in my header, unless I have been renamed. By default they are the name of my class."

	<primitive: 'card.defaultTitle'>
	^ self primitiveFailed
]

{ #category : 'placing' }
AgentCard >> unpin [

	self privatePin: false
]
