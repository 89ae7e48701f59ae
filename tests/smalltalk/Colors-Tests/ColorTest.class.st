"
Colours.
"
Class {
	#name : 'ColorTest',
	#superclass : 'TestCase',
	#category : 'Colors-Tests',
	#package : 'Colors-Tests'
}

{ #category : 'tests' }
ColorTest >> testPrinting [

	self assert: (Color r: 1 g: 0 b: 0) printString equals: 'Color red'.
	self assert: Color blue darker printString equals: '(Color r: 0.0 g: 0.0 b: 0.9198435972629521 alpha: 1.0)'.
	Color registeredColorNames do: [ :each | self assert: (Color named: each) name equals: each ]
]

{ #category : 'tests' }
ColorTest >> testHex [

	self assert: (Color fromString: '#3584e4') asHexString equals: '3584E4'.
	self assert: (Color fromString: 'Orange') equals: (Color fromHexString: 'F90').
	self assert: (Color fromHexString: '00000080') alpha equals: 128 / 255.0.
	self should: [ Color fromString: 'blurple' ] raise: Error.
	0 to: 255 do: [ :each |
		| hex |
		hex := each * 16r010101 printStringBase: 16 nDigits: 6.
		self assert: (Color fromHexString: hex) asHexString equals: hex ]
]

{ #category : 'tests' }
ColorTest >> testHue [

	self assert: (#( 0 60 120 180 240 300 -60 ) collect: [ :hue | (Color h: hue s: 1 v: 1) name ]) equals: #( red yellow green cyan blue magenta magenta ).
	self assert: (Color h: 120 s: 1 l: 0.5) equals: Color green.
	self assert: { Color magenta hue. Color orange hue rounded. Color gray saturation } equals: #( 300 36 0 ).
	self assert: ((Color wheel: 3) collect: [ :each | each hue rounded ]) equals: #( 0 120 240 )
]

{ #category : 'tests' }
ColorTest >> testMixing [

	self assert: Color red + Color green equals: Color yellow.
	self assert: Color white - Color red equals: Color cyan.
	self assert: Color white * 0.5 equals: Color gray.
	self assert: Color white * 2 equals: Color white.
	self assert: (Color black mixed: 0.75 with: Color white) equals: Color veryDarkGray.
	self assert: Color red negated equals: Color cyan.
	self assert: Color red muchLighter luminance > Color red luminance.
	self assert: (Color red alpha: 0) isTransparent.
	self assert: (Color red alpha: 0.5) lighter alpha equals: (Color red alpha: 0.5) alpha
]
