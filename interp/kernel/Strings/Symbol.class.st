"
I am a string of which there is only one with these characters, written #name, #at:put: or #'two words'. I cannot be changed. Selectors and class names are symbols.

I can stand for a block that sends me: #(1 2) collect: #negated, or #(1 2) inject: 0 into: #+.
"
Class {
	#name : 'Symbol',
	#superclass : 'String',
	#category : 'Strings',
	#package : 'Strings'
}

{ #category : 'instance creation' }
Symbol class >> intern: aString [

	^ aString asSymbol
]

{ #category : 'instance creation' }
Symbol class >> new: size [

	^ self error: 'Symbols cannot be made with new. Send asSymbol to a string.'
]

{ #category : 'instance creation' }
Symbol class >> new: size streamContents: aBlock [

	^ (String new: size streamContents: aBlock) asSymbol
]

{ #category : 'instance creation' }
Symbol class >> readFrom: aStream [

	| source |
	source := aStream readStream.
	(source peekFor: $#) ifFalse: [ ^ self error: 'A symbol begins with #' ].
	source peek == $' ifTrue: [ ^ (String readFrom: source) asSymbol ].
	^ self streamContents: [ :stream |
		  [ source atEnd not and: [ source peek tokenish or: [ source peek isSpecial ] ] ] whileTrue: [
			  stream nextPut: source next ] ]
]

{ #category : 'instance creation' }
Symbol class >> with: a [

	^ self withAll: { a }
]

{ #category : 'instance creation' }
Symbol class >> with: a with: b [

	^ self withAll: { a. b }
]

{ #category : 'instance creation' }
Symbol class >> with: a with: b with: c [

	^ self withAll: { a. b. c }
]

{ #category : 'instance creation' }
Symbol class >> withAll: characters [

	^ (String withAll: characters) asSymbol
]

{ #category : 'copying' }
Symbol >> , aCollection [

	^ (super , aCollection) asSymbol
]

{ #category : 'converting' }
Symbol >> asMutator [
	"The setter that goes with a getter: #name gives #name:."

	^ self endsWithAColon ifTrue: [ self ] ifFalse: [ self , ':' ]
]

{ #category : 'converting' }
Symbol >> asString [

	^ self copyFrom: 1 to: self size
]

{ #category : 'converting' }
Symbol >> asSymbol [

	^ self
]

{ #category : 'converting' }
Symbol >> capitalized [

	^ super capitalized asSymbol
]

{ #category : 'copying' }
Symbol >> copy [

	^ self
]

{ #category : 'evaluating' }
Symbol >> cull: receiver [

	^ receiver perform: self
]

{ #category : 'evaluating' }
Symbol >> cull: receiver cull: argument [

	^ self numArgs = 0 ifTrue: [ receiver perform: self ] ifFalse: [ receiver perform: self with: argument ]
]

{ #category : 'testing' }
Symbol >> includesKey: aSymbol [

	^ self == aSymbol
]

{ #category : 'testing' }
Symbol >> isBinary [

	^ self precedence = 2
]

{ #category : 'testing' }
Symbol >> isInfix [

	^ self isBinary
]

{ #category : 'testing' }
Symbol >> isKeyword [

	^ self precedence = 3
]

{ #category : 'testing' }
Symbol >> isSymbol [

	^ true
]

{ #category : 'testing' }
Symbol >> isUnary [

	^ self precedence = 1
]

{ #category : 'converting' }
Symbol >> numArgs: count [
	"A selector like me that takes at least that many arguments."

	self numArgs >= count ifTrue: [ ^ self ].
	^ self asMutator , ('with:' repeat: count - self asMutator numArgs)
]

{ #category : 'accessing' }
Symbol >> precedence [
	"1 for a unary selector, 2 for a binary and 3 for a keyword one."

	self isEmpty ifTrue: [ ^ 0 ].
	(self first isLetter or: [ self first == $_ ]) ifFalse: [ ^ 2 ].
	^ self endsWithAColon ifTrue: [ 3 ] ifFalse: [ 1 ]
]

{ #category : 'converting' }
Symbol >> separateKeywords [

	^ self isKeyword ifTrue: [ '  ' join: self keywords ] ifFalse: [ self ]
]

{ #category : 'copying' }
Symbol >> shallowCopy [

	^ self
]

{ #category : 'sorting' }
Symbol >> sorted: sortBlock [

	^ self asArray sort: sortBlock
]

{ #category : 'accessing' }
Symbol >> species [

	^ ByteString
]

{ #category : 'printing' }
Symbol >> storeOn: aStream [

	aStream nextPut: $#.
	self isLiteralSymbol ifTrue: [ aStream nextPutAll: self ] ifFalse: [ super storeOn: aStream ]
]

{ #category : 'converting' }
Symbol >> uncapitalized [

	^ super uncapitalized asSymbol
]

{ #category : 'evaluating' }
Symbol >> value: receiver [

	^ receiver perform: self
]

{ #category : 'evaluating' }
Symbol >> value: receiver value: argument [

	^ receiver perform: self with: argument
]
