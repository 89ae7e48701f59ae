"
I test reading and writing CSV. In my texts a backslash is a line end.
"
Class {
	#name : 'CSVTest',
	#superclass : 'TestCase',
	#category : 'CSV-Tests',
	#package : 'CSV-Tests'
}

{ #category : 'helpers' }
CSVTest >> errorOf: aBlock [

	^ [ aBlock value. nil ] on: Error do: [ :error | error messageText ]
]

{ #category : 'helpers' }
CSVTest >> reader: aString [

	^ NeoCSVReader on: aString withCRs readStream
]

{ #category : 'tests' }
CSVTest >> testConverters [

	| reader |
	reader := self reader: 'n,x,f,s,c\-1,x,2.5,s,"1,5"'.
	reader skipHeader; addIntegerField; addIgnoredField; addFloatField; addSymbolField; addFloatFieldRadixPointComma.
	self assert: reader upToEnd equals: #( #( -1 2.5 #s 1.5 ) ).
	self
		assert: (self errorOf: [ (self reader: '1\"1,200"\') addIntegerField; upToEnd ])
		equals: 'Not CSV: ''1,200'' is not a number in line 2'
]

{ #category : 'tests' }
CSVTest >> testEmptyAndMissingFields [

	self assert: (self reader: '1,,3\4\5,6,7,8') upToEnd equals: #( #( '1' nil '3' ) #( '4' nil nil ) #( '5' '6' '7' ) ).
	self assert: ((self reader: ',1') emptyFieldValue: 0; addIntegerField; addIntegerField; next) equals: #( 0 1 ).
	self assert: ((self reader: ',') emptyFieldValue: #passNil; addFieldConverter: #isNil; next) equals: #( true )
]

{ #category : 'tests' }
CSVTest >> testEnumerating [

	self
		assert: ((self reader: '1\2\3') addIntegerField; select: [ :each | each first odd ] thenCollect: #first)
		equals: #( 1 3 )
]

{ #category : 'tests' }
CSVTest >> testLineEndsAndByteOrderMark [

	| text |
	text := (String with: (Character value: 16rFEFF)) , 'a' , String crlf , 'b' , String lf , 'c'.
	self assert: (NeoCSVReader on: text) upToEnd equals: #( #( 'a' ) #( 'b' ) #( 'c' ) )
]

{ #category : 'tests' }
CSVTest >> testObjectsAndDictionaries [

	| record |
	self assert: ((self reader: 'a,1') recordClass: Association; addField: #key:; addIntegerField: #value:; next) equals: 'a' -> 1.
	record := (self reader: 'name,age\Ana,31') namedColumnsConfiguration; next.
	self assert: (record at: #age) equals: '31'.
	record := (self reader: '2.5') recordClass: Dictionary; addFloatFieldAt: 'x'; next.
	self assert: (record at: 'x') equals: 2.5
]

{ #category : 'tests' }
CSVTest >> testQuotes [

	self assert: (self reader: '"a,""b""","c\d",""') next equals: { 'a,"b"'. 'c\d' withCRs. nil }.
	self assert: (self errorOf: [ (self reader: 'a\"b\c') upToEnd ]) equals: 'Not CSV: a quote is never closed in line 2'
]

{ #category : 'tests' }
CSVTest >> testRecords [

	self assert: (self reader: 'a,b\1, 2\') upToEnd equals: #( #( 'a' 'b' ) #( '1' '2' ) ).
	self assert: (self reader: '') upToEnd equals: #(  ).
	self assert: ((self reader: 'a;b,c') separator: $;; next) equals: #( 'a' 'b,c' )
]

{ #category : 'tests' }
CSVTest >> testStrict [

	self
		assert: (self errorOf: [ (self reader: '1,2\3') beStrict; upToEnd ])
		equals: 'Not CSV: expected 2 fields but found 1 in line 2'
]

{ #category : 'tests' }
CSVTest >> testWriting [

	self assert: (self written: [ :writer | writer nextPutAll: #( #( 1 'a"b' nil ) ) ]) equals: '"1","a""b",""\'.
	self
		assert: (self written: [ :writer | writer fieldWriter: #optionalQuoted; separator: $;; nextPut: #( 1 'a;b' 'c,d' ) ])
		equals: '1;"a;b";c,d\'
]

{ #category : 'tests' }
CSVTest >> testWritingFields [

	self
		assert: (self written: [ :writer | writer writeHeader: #( x y ); addRawField: #x; addField: [ :each | each y * 2 ]; nextPut: 3 @ 4 ])
		equals: '"x","y"\3,"8"\'.
	self
		assert: (self written: [ :writer | writer fieldWriter: #raw; namedColumnsConfiguration: #( a b ); nextPut: { (#b -> 2) } asDictionary ])
		equals: 'a,b\,2\'
]

{ #category : 'helpers' }
CSVTest >> written: aBlock [

	^ (String streamContents: [ :out | aBlock value: (NeoCSVWriter on: out) ]) copyReplaceAll: String lf with: '\'
]
