"
I check streams over sequences.
"
Class {
	#name : 'StreamTest',
	#superclass : 'TestCase',
	#category : 'Streams-Tests',
	#package : 'Streams-Tests'
}

{ #category : 'tests' }
StreamTest >> testALimitEndsTheBlock [

	self
		assert: (String streamContents: [ :out | [ out nextPutAll: 'abc' ] repeat ] limitedTo: 5)
		equals: 'abcab'.
	self
		assert: (String streamContents: [ :out | [ out nextPut: $a ] repeat ] limitedTo: 100) size
		equals: 100.
	self assert: (String streamContents: [ :out | out nextPutAll: 'abc' ] limitedTo: 5) equals: 'abc'
]

{ #category : 'tests' }
StreamTest >> testATextStreamTakesAnyObject [

	self
		assert: (String streamContents: [ :out | out << nil << (1 @ 2) << #( 1.5 $a ) ])
		equals: 'nil(1@2)1.5a'.
	self assert: (Array streamContents: [ :out | out << nil ]) equals: #( nil )
]

{ #category : 'tests' }
StreamTest >> testContentsAreACopy [

	| stream before |
	stream := WriteStream on: (Array new: 1).
	before := stream nextPut: 1; contents.
	stream reset; nextPut: 2.
	self assert: before equals: #( 1 )
]

{ #category : 'tests' }
StreamTest >> testDelimitedText [

	self assert: ('"a""b" c' readStream nextDelimited: $") equals: 'a"b'
]

{ #category : 'tests' }
StreamTest >> testGrowing [

	| stream |
	stream := '' writeStream.
	1000 timesRepeat: [ stream nextPut: $a; nextPutAll: 'bc' ].
	self assert: stream size equals: 3000.
	self assert: (stream contents last: 4) equals: 'cabc'.
	self should: [ stream next ] raise: ShouldNotImplement.
	self assert: (stream reset; nextPut: $z; contents) equals: 'z'
]

{ #category : 'tests' }
StreamTest >> testLayingOut [

	self
		assert: (String streamContents: [ :out |
			out
				space: 2;
				ensureNoSpace;
				<< 'a';
				ensureASpace;
				ensureASpace;
				padTo: 4 put: $.;
				display: 'b' ])
		equals: 'a ..b'.
	self assert: (WriteStream with: 'abc' from: 2 to: 3) contents equals: 'bc'
]

{ #category : 'tests' }
StreamTest >> testLookingAhead [

	| stream |
	stream := 'abcde' readStream.
	self assert: (stream peek: 2) equals: 'ab'.
	self assert: (stream positionOfSubCollection: 'de') equals: 4.
	self assert: (stream nextInto: (String new: 3)) equals: 'abc'.
	self assert: (stream nextInto: (String new: 3)) equals: 'de'
]

{ #category : 'tests' }
StreamTest >> testNullStreamCounts [

	self assert: (NullStream new nextPutAll: 'abc'; print: 12; position) equals: 5
]

{ #category : 'tests' }
StreamTest >> testPositioning [

	| stream |
	stream := 'abcdef' readStream.
	self assert: (stream skip: 2; next) equals: $c.
	self assert: stream peekBack equals: $c.
	self assert: stream back equals: $c.
	self assert: (stream skip: -1; next) equals: $b.
	self assert: (stream skip: 99; atEnd).
	self assert: (stream reset; next) equals: $a.
	self should: [ stream position: 7 ] raise: Error.
	self assert: (stream skipTo: $d; upToEnd) equals: 'ef'
]

{ #category : 'tests' }
StreamTest >> testReading [

	| stream |
	stream := #( 1 2 3 4 ) readStream.
	self assert: { stream peek. stream next. stream position } equals: #( 1 1 1 ).
	self deny: (stream peekFor: 9).
	self assert: (stream peekFor: 2).
	self assert: (stream next: 5) equals: #( 3 4 ).
	self assert: { stream atEnd. stream next. stream peek } equals: #( true nil nil ).
	self assert: stream contents equals: #( 1 2 3 4 ).
	self should: [ stream nextPut: 1 ] raise: ShouldNotImplement
]

{ #category : 'tests' }
StreamTest >> testReadingARange [

	self assert: ((ReadStream on: 'abc,def' from: 2 to: 3) upTo: $,) equals: 'bc'.
	self assert: ((ReadStream on: 'abc,def' from: 2 to: 4) upToAll: ',d') equals: 'bc,'.
	self assert: (1 to: 3) readStream next equals: 1.
	self assert: #abc readStream upToEnd class equals: ByteString
]

{ #category : 'tests' }
StreamTest >> testReadingLines [

	| stream |
	stream := ('a' , String crlf , 'b' , String lf , String cr , '  c') readStream.
	self assert: { stream nextLine. stream nextLine. stream nextLine } equals: #( 'a' 'b' '' ).
	self assert: (stream skipSeparators; nextLine) equals: 'c'.
	self assert: stream nextLine equals: nil
]

{ #category : 'tests' }
StreamTest >> testReadingUpTo [

	| stream |
	stream := 'a,b::c d;e' readStream.
	self assert: (stream upTo: $,) equals: 'a'.
	self assert: (stream upToAll: '::') equals: 'b'.
	self assert: (stream upToAnyOf: '; ') equals: 'c'.
	self deny: (stream nextMatchAll: 'dx').
	self assert: (stream match: 'd;').
	self assert: (stream upTo: $?) equals: 'e'.
	self assert: (stream upTo: $?) equals: ''
]

{ #category : 'tests' }
StreamTest >> testReadingWhatWasWritten [

	| stream |
	stream := ReadWriteStream on: String new.
	stream nextPutAll: 'hello'.
	self assert: stream atEnd.
	self assert: (stream reset; next: 2) equals: 'he'.
	stream nextPut: $L.
	self assert: stream next equals: $l.
	self assert: stream contents equals: 'heLlo'.
	self assert: (stream setToEnd; nextPut: $!; position: 4; upToEnd) equals: 'o!'
]

{ #category : 'tests' }
StreamTest >> testSignedIntegers [

	| stream |
	stream := ReadWriteStream on: ByteArray new.
	stream int16: -2; int32: -70000; nextLittleEndianNumber: 2 put: 1; reset.
	self assert: { stream int16. stream int32. stream upToEnd } equals: #( -2 -70000 #[ 1 0 ] ).
	self should: [ stream int16: 32768 ] raise: Error.
	self should: [ stream int16: -32769 ] raise: Error
]

{ #category : 'tests' }
StreamTest >> testWritingAfterALiteral [

	self assert: ((WriteStream with: 'ab') nextPut: $c; contents) equals: 'abc'.
	self assert: ((WriteStream with: #( 1 )) nextPutAll: #( 2 ) asSet; contents) equals: #( 1 2 )
]

{ #category : 'tests' }
StreamTest >> testWritingText [

	self
		assert: (String streamContents: [ :out |
			out << 'a' << $b << 12 << #c; space; print: 'q'; tab; nextPutAll: #( $x $y ) ])
		equals: 'ab12c ''q''' , String tab , 'xy'.
	self
		assert: (String streamContents: [ :out | out nextPutAll: 'né'; nextPut: $€; nextPutAll: '日本' ])
		equals: 'né€日本'.
	self
		assert: (String streamContents: [ :out | out << 'a,'; skip: -1; ensureEndsWith: $.; ensureEndsWith: $. ])
		equals: 'a.'.
	self should: [ String streamContents: [ :out | out nextPut: 3 ] ] raise: Error
]
