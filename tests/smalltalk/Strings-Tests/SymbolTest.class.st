"
I test Symbol, ByteSymbol and WideSymbol.
"
Class {
	#name : 'SymbolTest',
	#superclass : 'TestCase',
	#category : 'Strings-Tests',
	#package : 'Strings-Tests'
}

{ #category : 'tests' }
SymbolTest >> testAsBlock [

	self assert: (#( 1 2 ) collect: #negated) equals: #( -1 -2 ).
	self assert: (#( 1 2 ) inject: 0 into: #+) equals: 3.
	self assert: (3 ifNotNil: #squared) equals: 9
]

{ #category : 'tests' }
SymbolTest >> testCannotChange [

	self should: [ #abc at: 1 put: $x ] raise: Error.
	self should: [ 'made now' asSymbol replaceFrom: 1 to: 1 with: 'x' startingAt: 1 ] raise: Error.
	self should: [ Symbol new: 3 ] raise: Error.
	self assert: (#abc asString at: 1 put: $x; yourself) equals: 'xbc'
]

{ #category : 'tests' }
SymbolTest >> testCopiesAreStrings [

	self assert: (#abc first: 2) class equals: ByteString.
	self assert: (#abc collect: #asUppercase) class equals: ByteString.
	self assert: #abc asUppercase class equals: ByteString.
	self assert: #abc capitalized identicalTo: #Abc.
	self assert: #a , 'b' identicalTo: #ab
]

{ #category : 'tests' }
SymbolTest >> testIsUnique [

	self assert: 'abc' asSymbol identicalTo: #abc.
	self assert: 'abc' asWideString asSymbol identicalTo: #abc.
	self assert: #abc copy identicalTo: #abc.
	self assert: #abc deepCopy identicalTo: #abc.
	self assert: (Symbol with: $λ) identicalTo: #λ.
	self assert: { #a class. #λ class } equals: { ByteSymbol. WideSymbol }.
	self assert: #abc equals: 'abc'.
	self assert: #abc hash equals: 'abc' hash
]

{ #category : 'tests' }
SymbolTest >> testPrinting [

	self
		assert: (#( a at:put: + -> #'a b' #'' #'a:b' ) collect: #printString)
		equals: #( '#a' '#at:put:' '#+' '#''->''' '#''a b''' '#''''' '#''a:b''' ).
	self assert: #a displayString equals: 'a'.
	self assert: (Symbol readFrom: '#at:put: 3') identicalTo: #at:put:
]

{ #category : 'tests' }
SymbolTest >> testSelectors [

	self assert: (#( a + a: ) collect: #precedence) equals: #( 1 2 3 ).
	self assert: #name asMutator identicalTo: #name:.
	self assert: #name: asMutator identicalTo: #name:.
	self assert: #a:b: separateKeywords equals: 'a:  b:'
]
