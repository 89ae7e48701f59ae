"
I am an answer in words, written in Markdown, with the question that led to it. A note that the user wrote has no question.

	AgentNote question: 'What is loam?' answer: 'Soil of **sand**, silt and clay.'

A note that replies to another has it as its parent.
"
Class {
	#name : 'AgentNote',
	#superclass : 'AgentCard',
	#instVars : [
		'question',
		'answer',
		'parent'
	],
	#category : 'Agent-Cards',
	#package : 'Agent-Cards'
}

{ #category : 'instance creation' }
AgentNote class >> question: aString answer: aMarkdownString [

	^ (self new question: aString; answer: aMarkdownString; yourself) summon
]

{ #category : 'instance creation' }
AgentNote class >> question: aString answer: aMarkdownString replyingTo: aNote [

	^ (self new question: aString; answer: aMarkdownString; parent: aNote; yourself) summonNear: aNote
]

{ #category : 'accessing' }
AgentNote >> question [

	^ question ifNil: [ '' ]
]

{ #category : 'accessing' }
AgentNote >> question: anObject [

	question := anObject ifNotNil: [ anObject displayString ]
]

{ #category : 'accessing' }
AgentNote >> answer [

	^ answer ifNil: [ '' ]
]

{ #category : 'accessing' }
AgentNote >> answer: anObject [

	answer := anObject ifNotNil: [ anObject displayString ]
]

{ #category : 'accessing' }
AgentNote >> parent [

	^ parent
]

{ #category : 'accessing' }
AgentNote >> parent: aNote [

	parent := aNote
]

{ #category : 'accessing' }
AgentNote >> thread [
	"The notes that lead to me, oldest first, and me."

	| notes note |
	notes := OrderedCollection new.
	note := self.
	[ note isNil or: [ notes includes: note ] ] whileFalse: [
		notes addFirst: note.
		note := note parent ].
	^ notes asArray
]

{ #category : 'accessing' }
AgentNote >> title [

	^ self question trimBoth ifEmpty: [ self firstWords ] ifNotEmpty: [ :text | self shorten: text lines first to: 80 ]
]

{ #category : 'accessing' }
AgentNote >> describe [

	^ self answer
]

{ #category : 'actions' }
AgentNote >> keepAsFact [
	"A fact shows plain text, and is called after me."

	| name fact |
	name := AgentCanvas current titleOf: self.
	fact := AgentFact new body: (self answer copyWithRegex: '\*\*|`' matchesReplacedWith: '') origin: 'From the note “' , name , '”'; yourself.
	fact summonNear: self.
	AgentCanvas current rename: fact to: name.
	^ fact
]

{ #category : 'rendering' }
AgentNote >> renderOn: ui [

	"The header has one line, in which a narrow note has room for only a few words."
	(self question size > 24 or: [ self question lines size > 1 ]) ifTrue: [ ui caption: self question ].
	ui editable: (NLS at: 'Note') value: self answer onCommit: [ :text | self answer: text ] show: [ ui markdown: self textBelowTitle ].
	self question ifEmpty: [ ^ self ].
	ui row: [
		ui isInner ifFalse: [ ((ui add: #command label: (NLS at: 'Reply')) show: 'reply') flat ].
		(ui button: (NLS at: 'Copy') do: [ Clipboard clipboardText: self answer. self inform: (NLS at: 'Copied') translated ]) flat.
		(ui button: (NLS at: 'Keep as fact') do: [ self keepAsFact ]) flat.
		ui spacer ]
]

{ #category : 'private' }
AgentNote >> firstWords [
	"My first line that has any, without Markdown's marks."

	(self answer first: (self answer size min: 2000)) lines do: [ :line |
		| words |
		words := line copyWithRegex: '^[-#>*+ \t]*[ \t](\[[ xX]\] )?' matchesReplacedWith: ''.
		words := words copyWithRegex: '!?\[(?=[^]]*\]\()|\]\([^)]*\)|\*\*|`|^<(https?://(www\.)?)?|>$' matchesReplacedWith: ''.
		words := (words copyWithout: $\) trimBoth.
		(words anySatisfy: [ :each | each isAlphaNumeric ]) ifTrue: [ ^ self shorten: words to: 50 ] ].
	^ 'Note'
]

{ #category : 'private' }
AgentNote >> shorten: aString to: size [

	^ aString size > size ifTrue: [ (aString first: size - 1) trimRight , '…' ] ifFalse: [ aString ]
]

{ #category : 'private' }
AgentNote >> textBelowTitle [
	"My text without its first line, if the header shows all of that line and more follows. A line that begins a table or is underlined belongs with the next."

	| end line rest |
	end := self answer indexOf: Character lf.
	(self question notEmpty or: [ (end between: 2 and: 32) not ]) ifTrue: [ ^ self answer ].
	line := ((self answer first: end - 1) copyWithRegex: '^#+ |\*\*' matchesReplacedWith: '') trimBoth.
	rest := self answer allButFirst: end.
	^ (line = (AgentCanvas current titleOf: self) and: [ rest trimBoth notEmpty and: [ (rest lines first matchesRegex: '[-=|: ]+') not ] ])
		ifTrue: [ rest ]
		ifFalse: [ self answer ]
]
