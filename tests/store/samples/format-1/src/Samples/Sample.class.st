"
A card that holds one of each kind of value, and can tell whether they are what they were made as.
"
Class {
	#name : 'Sample',
	#superclass : 'AgentWidget',
	#instVars : [
		'values',
		'blocks',
		'presses'
	],
	#classVars : [
		'Shared'
	],
	#classInstVars : [
		'made'
	],
	#category : 'Samples',
	#package : 'Samples'
}

{ #category : 'values' }
Sample class >> collections [

	| items |
	items := #( 3 1 2 1 ).
	^ {
		  #( 1 $a #b 'c' #( 2.5 ) ).
		  #[ 0 127 255 ].
		  (ByteArray new: 2500 withAll: 7).
		  items asOrderedCollection.
		  (1 to: 150) asOrderedCollection.
		  items asSortedCollection.
		  (items asSortedCollection: [ :a :b | a >= b ]).
		  items asSet.
		  items asIdentitySet.
		  items asBag.
		  (IdentityBag withAll: items).
		  (LinkedList withAll: items).
		  (Heap withAll: items).
		  (Stack new push: 1; push: 2; yourself).
		  (IntegerArray withAll: items).
		  (WordArray withAll: items).
		  (Float64Array withAll: #( 0.5 )).
		  (Array2D new: 2 element: 9).
		  (1 to: 9 by: 2).
		  (CharacterSet newFrom: 'abc').
		  (#key -> 'value') }
	  , ({ Dictionary. IdentityDictionary. OrderedDictionary. SmallDictionary } collect: [ :class |
			   class new at: #z put: 1; at: #gone put: 2; at: 3 put: nil; removeKey: #gone; yourself ])
]

{ #category : 'values' }
Sample class >> fill [

	Shared := #shared.
	made := 1.
	Smalltalk at: #TheSample put: self summon.
	AgentFact key: #city body: 'Porto'.
	AgentNote question: 'Why?' answer: 'To be **read** by every later Loam.'.
	AgentSystemMessage post: 'A message' key: #sample.
	(Smalltalk at: #TheSample) after: 36500 days send: #press
]

{ #category : 'values' }
Sample class >> numbers [

	^ {
		  0. -1. SmallInteger maxVal. SmallInteger minVal. 2 ** 64. -3 ** 101.
		  0.1. -0.0. 1.0e100. 5.0e-324. Float infinity. Float negativeInfinity. Float nan.
		  -22 / 7. 1.25s2 }
]

{ #category : 'values' }
Sample class >> others [

	^ {
		  nil. true. false. Point. Sample class. Transcript.
		  1 @ 2.5.
		  (0 @ 0 corner: 3 @ 4).
		  (Color r: 1 g: 0.5 b: 0 alpha: 0.25).
		  (UUID fromString: '123e4567-e89b-42d3-a456-426614174000').
		  (Message selector: #at: argument: 1) }
]

{ #category : 'values' }
Sample class >> texts [

	^ {
		  $a. $€. Character value: 0.
		  ''. 'literal'. 'día' copy. '"€\🙂' copy.
		  (String with: (Character value: 0) with: (Character value: 16rD800) with: Character lf).
		  (String new: 2500 withAll: $é).
		  #symbol. #'two words €'. #at:put: }
]

{ #category : 'values' }
Sample class >> times [

	| moment |
	moment := DateAndTime fromString: '2024-02-29T13:45:30.123456789+05:30'.
	^ {
		  moment.
		  moment asDate.
		  moment asTime.
		  moment asDate asWeek.
		  moment asDate asMonth.
		  moment asDate asYear.
		  (Timespan starting: moment duration: 90 minutes).
		  (3 days + 1 nanoSeconds) }
]

{ #category : 'values' }
Sample class >> values [

	^ self numbers , self texts , self collections , self times , self others
]

{ #category : 'values' }
Sample class >> variables [

	^ { Shared. made }
]

{ #category : 'checking' }
Sample >> answers [
	"What the values with a behaviour answer. This uses them up."

	^ blocks collect: #value
]

{ #category : 'checking' }
Sample >> differences [
	"Some values, such as NaN, are not equal even to one that was made the same way."

	| fresh again |
	fresh := self class values.
	again := self class values.
	^ (1 to: fresh size)
		  reject: [ :index |
			  | kept |
			  kept := values at: index.
			  kept class == (fresh at: index) class and: [
				  kept printString = (fresh at: index) printString and: [
					  kept = (fresh at: index) = ((again at: index) = (fresh at: index)) ] ] ]
		  thenCollect: [ :index | values at: index ]
]

{ #category : 'initialization' }
Sample >> initialize [

	| count random reader writer send pattern cycle process announcer |
	super initialize.
	presses := 0.
	values := self class values.
	count := 0.
	random := Random seed: 42.
	reader := 'abc' readStream next; yourself.
	writer := (WriteStream on: String new) nextPutAll: 'ab'; yourself.
	send := MessageSend receiver: 3 selector: #+ argument: 4.
	pattern := 'a+b' asRegex.
	cycle := Array new: 1.
	cycle at: 1 put: cycle.
	process := [ 1 ] newProcess.
	announcer := Announcer new.
	announcer when: Announcement do: [ count := count + 10 ] for: self.
	blocks := {
		          [ count := count + 1 ].
		          [ announcer announce: Announcement new. count ].
		          [ random next = (Random seed: 42) next ].
		          [ reader upToEnd ].
		          [ writer nextPut: $c; contents ].
		          [ send value ].
		          [ pattern matches: 'aab' ].
		          [ cycle first == cycle ].
		          [ process isTerminated ].
		          [ presses ] }
]

{ #category : 'actions' }
Sample >> press [

	presses := presses + 1
]

{ #category : 'rendering' }
Sample >> renderOn: ui [

	ui text: presses sampleLabel.
	ui button: 'Press' do: [ self press ]
]
