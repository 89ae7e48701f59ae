"
Reading numbers from text.
"
Class {
	#name : 'NumberParserTest',
	#superclass : 'TestCase',
	#category : 'Numbers-Tests',
	#package : 'Numbers-Tests'
}

{ #category : 'tests' }
NumberParserTest >> testForms [

	#( '12' '-1.5e3' '16rff' '2r1.1' '1.25s2' '1.50s' '1e3' '1e-2' '+7' '-0.0' '1.5e+2' '-Infinity' 'NaN' )
		with: #( '12' '-1500.0' '255' '1.5' '1.25s2' '1.50s2' '1000' '(1/100)' '7' '-0.0' '150.0' 'Float infinity negated' 'Float nan' )
		do: [ :text :printed | self assert: (Number readFrom: text) printString equals: printed ]
]

{ #category : 'tests' }
NumberParserTest >> testStopsAfterTheNumber [

	#( '12.' '12.x' '12e' '12e-x' '12seconds' '12:30' '1.5 kg' '1.5sec' )
		with: #( '.' '.x' 'e' 'e-x' 'seconds' ':30' ' kg' 'sec' )
		do: [ :text :rest |
			| stream |
			stream := text readStream.
			Number readFrom: stream.
			self assert: stream upToEnd equals: rest ]
]

{ #category : 'tests' }
NumberParserTest >> testFailure [

	#( '' 'abc' '-' '.5' '37r1' '2r2' '@' ) do: [ :text |
		self should: [ Number readFrom: text ] raise: Error.
		self assert: (Number readFrom: text ifFail: [ #none ]) equals: #none ]
]

{ #category : 'tests' }
NumberParserTest >> testExtremes [

	self assert: (Number readFrom: '1.0e999999999999') equals: Float infinity.
	self assert: (Number readFrom: '1.0e-999999999999') equals: 0.0.
	self should: [ Number readFrom: '1e999999999999' ] raise: ArithmeticError.
	self assert: (Number readFrom: 1000 factorial printString) equals: 1000 factorial
]

{ #category : 'tests' }
NumberParserTest >> testEachClassReadsItsKind [

	self assert: (Integer readFrom: '-12.7') equals: -12.
	self assert: (Integer readFrom: 'zz' base: 36) equals: 1295.
	self assert: (Float readFrom: '3') printString equals: '3.0'.
	self assert: (ScaledDecimal readFrom: '19.90') printString equals: '19.90s2'
]

{ #category : 'tests' }
NumberParserTest >> testInquiries [

	self assert: (NumberParser isNumber: '1.5').
	self deny: (NumberParser isNumber: '1.5 kg').
	self assert: (NumberParser squeezeNumberOutOfString: 'about -12.5 degrees') equals: -12.5
]

{ #category : 'tests' }
NumberParserTest >> testTheErrorQuotesTheText [

	self assert: (([ 'twelve' asNumber ] on: Error do: [ :error | error messageText ]) endsWith: 'in ''twelve''')
]
