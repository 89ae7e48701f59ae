"
I am the ui in renderOn: ui. Each message to me adds something to the card and answers its node, an AgentViewNode, which takes further messages such as #suggested or #color:.

	renderOn: ui
		ui hero: count.
		ui row: [
			ui button: '-' do: [ count := count - 1 ].
			(ui button: '+' do: [ count := count + 1 ]) suggested ]

Any object may stand for text. The first argument of a control is its label. Blocks that describe content run at once; handlers run later, and may leave out their argument. Loam renders the card again after every change, so a handler only has to change the card's state.
"
Class {
	#name : 'AgentView',
	#superclass : 'Object',
	#instVars : [
		'card',
		'root',
		'parent',
		'memory',
		'room',
		'stop',
		'tails'
	],
	#category : 'Agent-View',
	#package : 'Agent-View'
}

{ #category : 'rendering' }
AgentView class >> render: aCard [
	"Answers the root node of what the card looks like now."

	^ self render: aCard memory: AgentViewMemory new
]

{ #category : 'rendering' }
AgentView class >> render: aCard memory: anAgentViewMemory [

	^ self new render: aCard memory: anAgentViewMemory
]

{ #category : 'text' }
AgentView >> heading: anObject [

	^ (self add: #heading) show: anObject
]

{ #category : 'text' }
AgentView >> hero: anObject [
	"The one big figure of a card."

	^ (self add: #hero) show: anObject
]

{ #category : 'text' }
AgentView >> text: anObject [

	^ (self add: #text) show: anObject
]

{ #category : 'text' }
AgentView >> label: anObject [

	^ self text: anObject
]

{ #category : 'text' }
AgentView >> caption: anObject [

	^ (self add: #caption) show: anObject
]

{ #category : 'text' }
AgentView >> badge: anObject [

	^ (self add: #badge) show: anObject
]

{ #category : 'text' }
AgentView >> markdown: anObject [

	^ (self add: #markdown) show: anObject
]

{ #category : 'text' }
AgentView >> code: anObject [

	^ (self add: #code) show: anObject
]

{ #category : 'text' }
AgentView >> label: label value: anObject [

	^ (self add: #property label: label) show: anObject
]

{ #category : 'text' }
AgentView >> empty: title hint: hint [
	"Stands in for content that there is none of yet, and says how to get some. It may be sent #icon:."

	^ (self add: #empty label: title) show: hint
]

{ #category : 'text' }
AgentView >> empty: title [

	^ self add: #empty label: title
]

{ #category : 'text' }
AgentView >> link: label url: url [
	"Only http, https and mailto links open."

	^ (self add: #link label: label) show: url
]

{ #category : 'text' }
AgentView >> icon: iconName [
	"One of GNOME's symbolic icons, such as 'weather-clear' or 'starred'."

	^ (self add: #icon) icon: iconName
]

{ #category : 'text' }
AgentView >> image: anObject [
	"A PNG or JPEG picture: its bytes, its URL, or a file that has them."

	| bytes |
	anObject ifNil: [ ^ self icon: 'image-missing' ].
	(anObject isString or: [ anObject isKindOf: ZnUrl ]) ifTrue: [
		^ self
			  load: anObject asString
			  with: [ :url | (ZnClient new enforceHttpSuccess: true; get: url; entity) ifNotNil: [ :it | it bytes ] ]
			  show: [ :picture | self image: picture ] ].
	bytes := self pictureIn: anObject.
	(bytes isKindOf: ByteArray) ifFalse: [
		self refuse: anObject because: 'image: takes the URL or the bytes of a PNG or JPEG picture, or a file card' ].
	^ (self add: #image) bytes: bytes
]

{ #category : 'layout' }
AgentView >> row: aBlock [

	^ self fill: (self add: #row) with: aBlock
]

{ #category : 'layout' }
AgentView >> column: aBlock [

	^ self fill: (self add: #column) with: aBlock
]

{ #category : 'layout' }
AgentView >> panel: aBlock [
	"A column on a background of its own."

	^ self fill: (self add: #panel) with: aBlock
]

{ #category : 'layout' }
AgentView >> scroll: aBlock [

	^ self fill: (self add: #scroll) with: aBlock
]

{ #category : 'layout' }
AgentView >> grid: columns with: aBlock [
	"Lays out what the block adds from left to right, in rows of that many."

	(columns isInteger and: [ columns between: 1 and: 100 ]) ifFalse: [
		self refuse: columns because: 'grid:with: takes the number of columns, from 1 to 100, as in ui grid: 3 with: [ … ]' ].
	^ self fill: ((self add: #grid) amount: columns) with: aBlock
]

{ #category : 'layout' }
AgentView >> expander: title with: aBlock [

	^ self fill: (self add: #expander label: title) with: aBlock
]

{ #category : 'layout' }
AgentView >> tabs: pages [

	| pairs |
	pairs := self pairsIn: pages example: 'ui tabs: { ''One'' -> [ … ]. ''Two'' -> [ … ] }'.
	^ self fill: (self add: #tabs) with: [
		pairs do: [ :each | self fill: (self add: #tab label: each key) with: each value ] ]
]

{ #category : 'layout' }
AgentView >> card: aCard [
	"Shows another card's view here, live and with working controls. The card need not be on the canvas."

	(aCard isNil or: [ aCard isUnknown ]) ifTrue: [ ^ self add: #column ].
	(aCard isKindOf: AgentCard) ifFalse: [
		self refuse: aCard because: 'card: takes a card, such as a widget, a note or a file. For a frame around some content, use ui panel: [ … ]' ].
	^ (self add: #column label: nil class: AgentCardNode) showCard: aCard; yourself
]

{ #category : 'layout' }
AgentView >> spacer [
	"Takes up the room that is left over, and so pushes its neighbours apart."

	^ self add: #spacer
]

{ #category : 'layout' }
AgentView >> separator [

	^ self add: #separator
]

{ #category : 'controls' }
AgentView >> button: label do: aBlock [

	^ (self add: #button label: label) handler: aBlock
]

{ #category : 'controls' }
AgentView >> field: label onSubmit: aBlock [
	"Hands over what was typed when the user presses Enter, and clears itself."

	^ (self add: #prompt label: label) handler: aBlock
]

{ #category : 'controls' }
AgentView >> field: label value: anObject onChange: aBlock [
	"Hands over the text as it is typed."

	^ ((self add: #field label: label) show: anObject) handler: aBlock
]

{ #category : 'controls' }
AgentView >> textArea: label value: anObject onChange: aBlock [

	^ ((self add: #textArea label: label) show: anObject) handler: aBlock
]

{ #category : 'controls' }
AgentView >> editable: label value: aString onCommit: aBlock show: contentBlock [
	"Shows the content until the user chooses to edit it, and hands over the new text once the edit is finished."

	^ self fill: (((self add: #editable label: label) show: aString) handler: aBlock) with: contentBlock
]

{ #category : 'controls' }
AgentView >> number: label value: aNumber onChange: aBlock [
	"The handler always gets a number, an integer if it is whole."

	^ (self add: #number label: label class: AgentFieldNode)
		field: (AgentField inForm: #number);
		amount: (self numberFrom: aNumber);
		handler: aBlock
]

{ #category : 'controls' }
AgentView >> rating: label value: aNumber onChange: aBlock [
	"Five stars. The handler gets an integer from 0 to 5."

	^ (self add: #rating label: label) rate: (self numberFrom: aNumber); handler: aBlock
]

{ #category : 'controls' }
AgentView >> checkbox: label value: aBoolean onChange: aBlock [

	^ ((self add: #checkbox label: label) amount: (self bitFrom: aBoolean)) handler: aBlock
]

{ #category : 'controls' }
AgentView >> switch: label value: aBoolean onChange: aBlock [

	^ ((self add: #switch label: label) amount: (self bitFrom: aBoolean)) handler: aBlock
]

{ #category : 'controls' }
AgentView >> slider: label value: aNumber from: start to: end onChange: aBlock [

	| node |
	node := self add: #slider label: label.
	node slide: (self numberFrom: aNumber) from: (self numberFrom: start) to: (self numberFrom: end).
	^ node handler: aBlock
]

{ #category : 'controls' }
AgentView >> choice: label among: options value: anObject onChange: aBlock [
	"The handler gets the option itself, not its text."

	| node |
	node := self add: #choice label: label.
	node choose: anObject among: (self itemsIn: options example: 'ui choice: ''Size'' among: #(small large) value: size onChange: [ :new | size := new ]').
	^ node handler: aBlock
]

{ #category : 'controls' }
AgentView >> segments: label among: options value: anObject onChange: aBlock [
	"A choice among a few options that are all in sight. More than six get a drop-down."

	| items |
	items := self itemsIn: options example: 'ui segments: ''Period'' among: #(''Week'' ''Month'') value: period onChange: [ :new | period := new ]'.
	^ (self add: (items size > 6 ifTrue: [ #choice ] ifFalse: [ #segments ]) label: label) choose: anObject among: items; handler: aBlock
]

{ #category : 'controls' }
AgentView >> time: label value: aTime onChange: aBlock [
	"The handler gets a Time once one has been typed or picked, and nil if the field is emptied."

	| field |
	field := AgentField kind: #time.
	^ (self add: #time label: label class: AgentFieldNode)
		field: field startingWith: (field given: aTime to: #time:value:onChange:);
		handler: aBlock
]

{ #category : 'controls' }
AgentView >> file: label onChoose: aBlock [
	"A button that takes a file, from a file chooser or by a drop. The handler gets an AgentFile that is not on the canvas."

	^ (self add: #file label: label class: AgentFieldNode) field: (AgentField kind: #file); handler: aBlock
]

{ #category : 'controls' }
AgentView >> date: label value: aDate onChange: aBlock [

	(aDate isNil or: [ aDate isUnknown or: [ aDate respondsTo: #asDate ] ]) ifFalse: [
		self refuse: aDate because: 'date:value:onChange: takes a Date, or nil' ].
	^ ((self add: #date label: label) day: aDate) handler: aBlock
]

{ #category : 'controls' }
AgentView >> form: label fields: fields onSubmit: aBlock [
	"Each field is a name and a kind, such as #text or #money, a list of options or an AgentField. The handler gets a dictionary from the names to what was entered, and the form clears itself."

	| form |
	form := self addForm: label fields: fields values: Dictionary new onSubmit: aBlock.
	tails add: [ form foldIn: root besideRows: root showsRows ].
	^ form
]

{ #category : 'controls' }
AgentView >> form: label fields: fields values: values onSubmit: aBlock [
	"A form for editing: it starts with the values in that dictionary, and does not clear itself. The handler gets a new dictionary."

	| given |
	given := Dictionary new.
	(self pairsIn: values example: 'values: { ''Name'' -> name }') do: [ :each |
		given at: (each key class == NLS ifTrue: [ each key asString ] ifFalse: [ each key ]) put: each value ].
	^ (self addForm: label fields: fields values: given onSubmit: aBlock) keepValues
]

{ #category : 'lists' }
AgentView >> list: items each: aBlock [
	"The block describes one row, and may take the item's index too. Of a long list, only the rows in sight are described."

	^ (self add: #list label: nil class: AgentListNode)
		items: (self itemsIn: items example: 'ui list: items each: [ :item | ui text: item ]')
		each: aBlock
]

{ #category : 'lists' }
AgentView >> table: items columns: columns [
	"Each column is a title and a block, which answers a value for the item, or a control. The user can sort by any column."

	| example |
	example := 'ui table: people columns: { ''Name'' -> [ :each | each name ] }'.
	^ (self add: #table label: nil class: AgentTableNode)
		items: (self itemsIn: items example: example)
		columns: (self pairsIn: columns example: example)
]

{ #category : 'lists' }
AgentView >> records: records fields: fields [
	"A table that the user edits like a spreadsheet. It changes an OrderedCollection of dictionaries in place. Each field is a title and a kind, as in a form, or a block for a computed column."

	| example |
	example := 'ui records: jars fields: { ''Name'' -> #text. ''Count'' -> #integer }'.
	(records isKindOf: OrderedCollection) ifFalse: [
		self refuse: records because: 'records:fields: edits an OrderedCollection of dictionaries that the card keeps, as in ' , example ].
	^ (self add: #records label: nil class: AgentRecordsEditor) records: records fields: (self pairsIn: fields example: example)
]

{ #category : 'pictures' }
AgentView >> progress: aNumber [
	"From 0 to 1."

	^ (self add: #progress) amount: (((self numberFrom: aNumber) max: 0) min: 1)
]

{ #category : 'pictures' }
AgentView >> chart: style [
	"One of #line, #area, #bar, #stackedBar, #pie, #donut and #scatter. Send #series:data: to the answer."

	| chart |
	chart := (self add: #chart label: nil class: AgentChartNode) style: style.
	tails add: [ chart plot ].
	^ chart
]

{ #category : 'pictures' }
AgentView >> chart: style data: data [

	^ (self chart: style) series: nil data: data
]

{ #category : 'pictures' }
AgentView >> draw: extent with: aBlock [
	"The block gets an AgentPen. The origin is at the top left."

	| drawing |
	(extent isPoint and: [ extent x > 0 and: [ extent y > 0 ] ]) ifFalse: [
		self refuse: extent because: 'draw:with: takes a width and a height, as in ui draw: 200 @ 100 with: [ :pen | … ]' ].
	(aBlock isBlock and: [ aBlock numArgs <= 1 ]) ifFalse: [
		self refuse: aBlock because: 'draw:with: takes a block for the pen, as in [ :pen | pen line: 0 @ 0 to: 10 @ 10 ]' ].
	drawing := (self add: #drawing) numbers: { extent x. extent y }.
	aBlock cull: (AgentPen on: drawing in: self).
	^ drawing
]

{ #category : 'time and keys' }
AgentView >> every: aDuration do: aBlock [
	"Runs the block again and again while the card is on screen."

	^ (self redrawEvery: aDuration) handler: aBlock
]

{ #category : 'time and keys' }
AgentView >> redrawEvery: aDuration [

	^ (self addUnseen: #tick) amount: (self millisecondsIn: aDuration)
]

{ #category : 'time and keys' }
AgentView >> loop: aSound [
	"Repeats the sound, in exact time, for as long as each render describes an equal one. It goes on when the card is scrolled out of sight."

	| node |
	node := self addUnseen: #loop.
	aSound ifNil: [ ^ node enabled: false ].
	(aSound isKindOf: AgentSound) ifFalse: [
		self refuse: aSound because: 'loop: takes a sound, as in ui loop: (AgentSound tone: 880 for: 30 milliSeconds) , (AgentSound silence: 1 second)' ].
	aSound isTooShortToLoop ifTrue: [ self refuse: aSound because: 'A sound must last at least 10 milliseconds to be looped' ].
	^ node show: aSound summary; bytes: aSound score
]

{ #category : 'time and keys' }
AgentView >> onKey: keyName do: aBlock [
	"Runs the block when the key is pressed while the card has the focus: 'Left', 'Space', 'Enter', 'a', 'Ctrl+s' and so on."

	^ ((self addUnseen: #key) label: (keyName == Character space ifTrue: [ 'Space' ] ifFalse: [ keyName ])) handler: aBlock
]

{ #category : 'slow work' }
AgentView >> load: aBlock show: showBlock [
	"Runs the first block outside the render, where it may wait, and shows a spinner until there is a value for the second."

	^ self load: nil with: aBlock show: showBlock
]

{ #category : 'slow work' }
AgentView >> load: key with: aBlock show: showBlock [
	"Like #load:show:, and loads again whenever the key changes."

	(aBlock isBlock and: [ aBlock numArgs <= 1 and: [ showBlock isBlock and: [ showBlock numArgs <= 1 ] ] ]) ifFalse: [
		AgentViewError signal: 'A load takes two blocks, as in ui load: city with: [ :key | … ] show: [ :value | … ]' ].
	^ (self add: #column label: nil class: AgentLoadNode) load: key with: aBlock show: showBlock
]

{ #category : 'reflective operations' }
AgentView >> doesNotUnderstand: aMessage [

	| selector |
	selector := aMessage selector.
	(AgentViewNode styleSelectors includes: selector) ifFalse: [ ^ super doesNotUnderstand: aMessage ].
	^ AgentViewError signal: '#' , selector , ' goes to a node, not to ui. Use parentheses, as in (ui text: ''Done'') bold'
]

{ #category : 'private' }
AgentView >> card [

	^ card
]

{ #category : 'private' }
AgentView >> memory [

	^ memory
]

{ #category : 'private' }
AgentView >> render: aCard memory: anAgentViewMemory [

	card := aCard.
	memory := anAgentViewMemory.
	room := memory nodeLimit.
	tails := OrderedCollection new.
	root := parent := AgentViewNode kind: #column in: self.
	memory beginRender.
	self describeCard.
	[ tails isEmpty ] whileFalse: [ tails removeFirst value ].
	memory endRender.
	parent := stop := tails := nil.
	^ root
]

{ #category : 'private' }
AgentView >> describe: aCard into: anAgentCardNode [
	"Ticks and keys go to the outermost card. One that is shown twice must not tick twice."

	| inner unseen |
	inner := self shallowCopy.
	unseen := [ inner describeInner: aCard into: anAgentCardNode ] ensure: [ room := inner finishInner ].
	(memory count: aCard) = 1 ifTrue: [ tails add: [ unseen do: [ :each | root addChild: each ] ] ]
]

{ #category : 'private' }
AgentView >> describeInner: aCard into: anAgentCardNode [
	"Answers the nodes that belong to the whole card."

	| count |
	card := aCard.
	root := parent := anAgentCardNode.
	tails := OrderedCollection new.
	self describeCard.
	count := root children size.
	tails do: [ :each | each value ].
	^ count = root children size ifTrue: [ #(  ) ] ifFalse: [ root children removeLast: root children size - count ]
]

{ #category : 'private' }
AgentView >> finishInner [
	"Answers the room that is left."

	parent := stop := tails := nil.
	^ room
]

{ #category : 'private' }
AgentView >> isInner [
	"Whether my card is shown inside another, which the window then takes for the card that its parts belong to."

	^ root isKindOf: AgentCardNode
]

{ #category : 'private' }
AgentView >> enclosingCards [
	"From the outermost to my own."

	^ self isInner ifTrue: [ root outerView enclosingCards copyWith: card ] ifFalse: [ { card } ]
]

{ #category : 'private' }
AgentView >> loadFor: aBlock key: key [
	"Only a card on the canvas saves what it has loaded, so the outermost does that for one that is not."

	^ (self isInner and: [ (AgentCanvas current idOf: card) isNil ])
		ifTrue: [ memory loadFor: aBlock source: aBlock sourceCode , root loadScope printString key: key card: self enclosingCards first ]
		ifFalse: [ memory loadFor: aBlock source: aBlock sourceCode key: key card: card ]
]

{ #category : 'private' }
AgentView >> describeCard [

	stop := [
		root addChild: ((AgentViewNode kind: #notice in: self) show: (NLS at: 'The rest is cut off: this card has too many parts. A list or a table can be of any length.')).
		^ self ].
	card renderOn: self
]

{ #category : 'private' }
AgentView >> newNode: kind class: aClass [
	"A shape costs a twentieth of a widget, and a control that is made of many widgets six."

	parent ifNil: [
		AgentViewError signal: 'ui works only while renderOn: runs. In a handler, change a variable of the card, and let renderOn: show it' ].
	room := room - (kind == #shape ifTrue: [ 1 ] ifFalse: [
		(kind == #choice or: [ kind == #number or: [ kind == #date or: [ kind == #textArea ] ] ]) ifTrue: [ 120 ] ifFalse: [ 20 ] ]).
	room < 0 ifTrue: [ stop value ].
	^ aClass kind: kind in: self
]

{ #category : 'private' }
AgentView >> add: kind [

	| node |
	node := self newNode: kind class: AgentViewNode.
	^ parent addChild: node
]

{ #category : 'private' }
AgentView >> add: kind label: label [

	^ (self add: kind) label: label
]

{ #category : 'private' }
AgentView >> add: kind label: label class: aClass [

	| node |
	node := self newNode: kind class: aClass.
	label ifNotNil: [ node label: label ].
	^ parent addChild: node
]

{ #category : 'private' }
AgentView >> addUnseen: kind [
	"Ticks and keys belong to the whole card, wherever they are described."

	| node |
	node := self newNode: kind class: AgentViewNode.
	tails add: [ root addChild: node ].
	^ node
]

{ #category : 'private' }
AgentView >> addForm: label fields: fields values: aDictionary onSubmit: aBlock [

	| pairs |
	pairs := self pairsIn: fields example: 'ui form: ''Add'' fields: { ''Amount'' -> #number. ''Note'' -> #text } onSubmit: [ :values | … ]'.
	^ (self add: #form label: label class: AgentFormNode) handler: aBlock; fields: pairs values: aDictionary; yourself
]

{ #category : 'private' }
AgentView >> fill: aNode with: aBlock [

	(aBlock isBlock and: [ aBlock numArgs <= 1 ]) ifFalse: [
		self refuse: aBlock because: 'The contents of a ' , aNode kind , ' go in a block, as in ui row: [ ui text: ''a''. ui text: ''b'' ]' ].
	self inside: aNode do: [ aBlock cull: self ].
	^ aNode
]

{ #category : 'private' }
AgentView >> inside: aNode do: aBlock [

	| outer |
	outer := parent.
	parent := aNode.
	^ aBlock ensure: [ parent := outer ]
]

{ #category : 'private' }
AgentView >> withoutAdding: aBlock [
	"Answers the block's value, and drops whatever it describes."

	| kept |
	kept := tails.
	tails := OrderedCollection new.
	^ [ self lateInside: (AgentViewNode kind: #column in: self) do: aBlock ] ensure: [ tails := kept ]
]

{ #category : 'private' }
AgentView >> atEndDo: aBlock [
	"Runs the block once renderOn: has returned, and so every node has its styles."

	tails add: aBlock
]

{ #category : 'private' }
AgentView >> lateInside: aNode do: aBlock [
	"Like #inside:do:, but it never cuts the card off, which cannot be done once renderOn: has returned."

	| before |
	before := room.
	room := SmallInteger maxVal.
	^ [ self inside: aNode do: aBlock ] ensure: [ room := before ]
]

{ #category : 'private' }
AgentView >> afterRenderDo: aBlock [
	"Like #withoutAdding:, once the render has ended."

	| answer |
	tails := OrderedCollection new.
	answer := self withoutAdding: aBlock.
	tails := nil.
	^ answer
]

{ #category : 'private' }
AgentView >> itemsIn: anObject example: example [

	(anObject isNil or: [ anObject isUnknown ]) ifTrue: [ ^ #() ].
	(anObject isCollection and: [ anObject isString not ]) ifFalse: [
		self refuse: anObject because: 'A collection is needed, as in ' , example ].
	^ anObject isSequenceable ifTrue: [ anObject ] ifFalse: [ anObject asArray ]
]

{ #category : 'private' }
AgentView >> pairsIn: anObject example: example [

	| pairs |
	anObject isDictionary ifTrue: [ ^ anObject associations asArray ].
	pairs := (anObject isKindOf: Association) ifTrue: [ { anObject } ] ifFalse: [ (self itemsIn: anObject example: example) asArray ].
	pairs do: [ :each |
		(each isKindOf: Association) ifFalse: [
			self refuse: each because: 'Pairs made with -> inside braces are needed, as in ' , example ] ].
	^ pairs
]

{ #category : 'private' }
AgentView >> numberFrom: anObject [

	(anObject isNil or: [ anObject isUnknown ]) ifTrue: [ ^ 0 ].
	anObject isNumber ifTrue: [ ^ anObject asFloat isFinite ifTrue: [ anObject ] ifFalse: [ 0 ] ].
	anObject isString ifTrue: [ ^ self numberFrom: (Number readFrom: anObject ifFail: [ 0 ]) ].
	^ self refuse: anObject because: 'A number is needed'
]

{ #category : 'private' }
AgentView >> pictureIn: anObject [

	(anObject respondsTo: #picture) ifTrue: [ ^ anObject picture ].
	^ (anObject respondsTo: #bytes) ifTrue: [ anObject bytes ] ifFalse: [ anObject ]
]

{ #category : 'private' }
AgentView >> bitFrom: anObject [

	anObject == true ifTrue: [ ^ 1 ].
	(anObject == false or: [ anObject isNil or: [ anObject isUnknown ] ]) ifTrue: [ ^ 0 ].
	^ self refuse: anObject because: 'The value of a checkbox or a switch is true or false'
]

{ #category : 'private' }
AgentView >> millisecondsIn: aDuration [

	(aDuration isKindOf: Duration) ifFalse: [
		self refuse: aDuration because: 'A duration is needed, such as 1 second or 100 milliSeconds' ].
	^ aDuration asMilliSeconds max: 16
]

{ #category : 'private' }
AgentView >> refuse: anObject because: aString [

	^ AgentViewError signal: aString , '; got ' , (anObject printString truncateWithElipsisTo: 60)
]
