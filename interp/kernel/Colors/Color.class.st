"
A colour: red, green, blue and opacity, each a float from 0 to 1. It cannot be changed.

	Color orange lighter
	Color r: 0.2 g: 0.5 b: 0.9
	Color fromHexString: '#3584E4'

As in Pharo, each of red, green and blue has 1024 steps and opacity has 256, so colours that look the same are equal. Values outside the range are clamped.
"
Class {
	#name : 'Color',
	#superclass : 'Object',
	#instVars : [
		'red',
		'green',
		'blue',
		'alpha'
	],
	#category : 'Colors',
	#package : 'Colors'
}

{ #category : 'instance creation' }
Color class >> new [

	^ self black
]

{ #category : 'instance creation' }
Color class >> r: red g: green b: blue [

	^ self r: red g: green b: blue alpha: 1
]

{ #category : 'instance creation' }
Color class >> r: red g: green b: blue alpha: alpha [

	^ self basicNew setRed: red green: green blue: blue alpha: alpha
]

{ #category : 'instance creation' }
Color class >> r: red g: green b: blue range: range [

	^ self r: red / range g: green / range b: blue / range
]

{ #category : 'instance creation' }
Color class >> gray: brightness [

	^ self r: brightness g: brightness b: brightness
]

{ #category : 'instance creation' }
Color class >> h: hue s: saturation v: brightness [

	^ self h: hue s: saturation v: brightness alpha: 1
]

{ #category : 'instance creation' }
Color class >> h: hue s: saturation v: brightness alpha: alpha [
	"The hue is in degrees: 0 is red, 120 green and 240 blue."

	| top |
	top := brightness clampBetween: 0 and: 1.
	^ self h: hue highest: top chroma: top * (saturation clampBetween: 0 and: 1) alpha: alpha
]

{ #category : 'instance creation' }
Color class >> h: hue s: saturation l: lightness [

	^ self h: hue s: saturation l: lightness alpha: 1
]

{ #category : 'instance creation' }
Color class >> h: hue s: saturation l: lightness alpha: alpha [

	| middle half |
	middle := lightness clampBetween: 0 and: 1.
	half := (middle min: 1 - middle) * (saturation clampBetween: 0 and: 1).
	^ self h: hue highest: middle + half chroma: half * 2 alpha: alpha
]

{ #category : 'instance creation' }
Color class >> fromHexString: aString [
	"RGB, RRGGBB or RRGGBBAA, with or without a # in front."

	| digits value |
	digits := aString withoutPrefix: '#'.
	((#( 3 6 8 ) includes: digits size) and: [ digits allSatisfy: [ :each | '0123456789abcdefABCDEF' includes: each ] ]) ifFalse: [
		^ self error: aString printString , ' is no colour. Write a name, such as ''orange'', or hex digits, such as ''#FF9900''' ].
	value := Integer readFrom: digits base: 16.
	digits size = 3 ifTrue: [ ^ self r: value >> 8 g: (value >> 4 bitAnd: 15) b: (value bitAnd: 15) range: 15 ].
	digits size = 6 ifTrue: [ value := value << 8 + 255 ].
	^ self r: (value byteAt: 4) / 255 g: (value byteAt: 3) / 255 b: (value byteAt: 2) / 255 alpha: (value byteAt: 1) / 255
]

{ #category : 'instance creation' }
Color class >> fromString: aString [
	"A name or hex digits."

	^ (self named: aString) ifNil: [ self fromHexString: aString ]
]

{ #category : 'instance creation' }
Color class >> named: aString [
	"Nil if no colour has that name."

	^ self registeredColorNames
		detect: [ :each | each sameAs: aString ]
		ifFound: [ :name | self perform: name ]
		ifNone: [ nil ]
]

{ #category : 'instance creation' }
Color class >> fromRgbTriplet: anArray [

	^ self r: anArray first g: anArray second b: anArray third
]

{ #category : 'instance creation' }
Color class >> colorFrom: anObject [

	anObject isString ifTrue: [ ^ self fromString: anObject ].
	^ anObject isArray ifTrue: [ self fromRgbTriplet: anObject ] ifFalse: [ anObject ]
]

{ #category : 'instance creation' }
Color class >> wheel: count [

	^ self wheel: count saturation: 0.9 brightness: 0.7
]

{ #category : 'instance creation' }
Color class >> wheel: count saturation: saturation brightness: brightness [

	^ (self h: 0 s: saturation v: brightness) wheel: count
]

{ #category : 'named colors' }
Color class >> black [

	^ self gray: 0
]

{ #category : 'named colors' }
Color class >> veryVeryDarkGray [

	^ self gray: 0.125
]

{ #category : 'named colors' }
Color class >> veryDarkGray [

	^ self gray: 0.25
]

{ #category : 'named colors' }
Color class >> darkGray [

	^ self gray: 0.375
]

{ #category : 'named colors' }
Color class >> gray [

	^ self gray: 0.5
]

{ #category : 'named colors' }
Color class >> lightGray [

	^ self gray: 0.625
]

{ #category : 'named colors' }
Color class >> veryLightGray [

	^ self gray: 0.75
]

{ #category : 'named colors' }
Color class >> veryVeryLightGray [

	^ self gray: 0.875
]

{ #category : 'named colors' }
Color class >> white [

	^ self gray: 1
]

{ #category : 'named colors' }
Color class >> red [

	^ self r: 1 g: 0 b: 0
]

{ #category : 'named colors' }
Color class >> yellow [

	^ self r: 1 g: 1 b: 0
]

{ #category : 'named colors' }
Color class >> green [

	^ self r: 0 g: 1 b: 0
]

{ #category : 'named colors' }
Color class >> cyan [

	^ self r: 0 g: 1 b: 1
]

{ #category : 'named colors' }
Color class >> blue [

	^ self r: 0 g: 0 b: 1
]

{ #category : 'named colors' }
Color class >> magenta [

	^ self r: 1 g: 0 b: 1
]

{ #category : 'named colors' }
Color class >> brown [

	^ self r: 0.6 g: 0.2 b: 0
]

{ #category : 'named colors' }
Color class >> orange [

	^ self r: 1 g: 0.6 b: 0
]

{ #category : 'named colors' }
Color class >> pink [

	^ self r: 1 g: 0.752899 b: 0.796118
]

{ #category : 'named colors' }
Color class >> purple [

	^ self r: 0.4 g: 0 b: 0.6
]

{ #category : 'named colors' }
Color class >> tan [

	^ self r: 0.8 g: 0.8 b: 0.5
]

{ #category : 'named colors' }
Color class >> lightRed [

	^ self r: 1 g: 0.8 b: 0.8
]

{ #category : 'named colors' }
Color class >> lightYellow [

	^ self r: 1 g: 1 b: 0.8
]

{ #category : 'named colors' }
Color class >> lightGreen [

	^ self r: 0.8 g: 1 b: 0.6
]

{ #category : 'named colors' }
Color class >> lightCyan [

	^ self r: 0.4 g: 1 b: 1
]

{ #category : 'named colors' }
Color class >> lightBlue [

	^ self r: 0.8 g: 1 b: 1
]

{ #category : 'named colors' }
Color class >> lightMagenta [

	^ self r: 1 g: 0.8 b: 1
]

{ #category : 'named colors' }
Color class >> lightBrown [

	^ self r: 1 g: 0.6 b: 0.2
]

{ #category : 'named colors' }
Color class >> lightOrange [

	^ self r: 1 g: 0.8 b: 0.4
]

{ #category : 'named colors' }
Color class >> veryPaleRed [

	^ self r: 1 g: 0.948 b: 0.948
]

{ #category : 'named colors' }
Color class >> paleYellow [

	^ self r: 1 g: 1 b: 0.85
]

{ #category : 'named colors' }
Color class >> paleTan [

	^ self r: 0.921 g: 0.878 b: 0.78
]

{ #category : 'named colors' }
Color class >> paleRed [

	^ self r: 1 g: 0.901 b: 0.901
]

{ #category : 'named colors' }
Color class >> palePeach [

	^ self r: 1 g: 0.929 b: 0.835
]

{ #category : 'named colors' }
Color class >> paleOrange [

	^ self r: 0.991 g: 0.929 b: 0.843
]

{ #category : 'named colors' }
Color class >> paleMagenta [

	^ self r: 1 g: 0.901 b: 1
]

{ #category : 'named colors' }
Color class >> paleGreen [

	^ self r: 0.874 g: 1 b: 0.835
]

{ #category : 'named colors' }
Color class >> paleBuff [

	^ self r: 0.995 g: 0.979 b: 0.921
]

{ #category : 'named colors' }
Color class >> paleBlue [

	^ self r: 0.87 g: 0.976 b: 0.995
]

{ #category : 'named colors' }
Color class >> transparent [

	^ self black alpha: 0
]

{ #category : 'named colors' }
Color class >> registeredColorNames [

	^ #( #black #veryVeryDarkGray #veryDarkGray #darkGray #gray #lightGray #veryLightGray
		#veryVeryLightGray #white #red #yellow #green #cyan #blue #magenta #brown #orange #pink #purple
		#tan #lightRed #lightYellow #lightGreen #lightCyan #lightBlue #lightMagenta #lightBrown
		#lightOrange #veryPaleRed #paleYellow #paleTan #paleRed #palePeach #paleOrange #paleMagenta
		#paleGreen #paleBuff #paleBlue #transparent )
]

{ #category : 'private' }
Color class >> h: hue highest: top chroma: chroma alpha: alpha [
	"Each part is highest within 60 degrees of its own hue and falls to the lowest over the next 60."

	| part |
	part := [ :own | top - (chroma * ((hue - own) asSmallAngleDegrees abs / 60 - 1 clampBetween: 0 and: 1)) ].
	^ self r: (part value: 0) g: (part value: 120) b: (part value: 240) alpha: alpha
]

{ #category : 'private' }
Color >> setRed: r green: g blue: b alpha: a [

	red := self nearestStep: r.
	green := self nearestStep: g.
	blue := self nearestStep: b.
	alpha := ((a clampBetween: 0 and: 1) * 255) truncated / 255.0
]

{ #category : 'private' }
Color >> nearestStep: aNumber [

	^ ((aNumber clampBetween: 0 and: 1) * 1023) rounded / 1023.0
]

{ #category : 'private' }
Color >> parts [

	^ { red. green. blue }
]

{ #category : 'private' }
Color >> withParts: parts [

	^ self class r: parts first g: parts second b: parts third alpha: alpha
]

{ #category : 'accessing' }
Color >> red [

	^ red
]

{ #category : 'accessing' }
Color >> green [

	^ green
]

{ #category : 'accessing' }
Color >> blue [

	^ blue
]

{ #category : 'accessing' }
Color >> alpha [

	^ alpha
]

{ #category : 'accessing' }
Color >> name [

	^ self class registeredColorNames detect: [ :each | (self class perform: each) = self ] ifNone: [ #unnamed ]
]

{ #category : 'accessing' }
Color >> brightness [

	^ (red max: green) max: blue
]

{ #category : 'accessing' }
Color >> chroma [

	^ self brightness - ((red min: green) min: blue)
]

{ #category : 'accessing' }
Color >> lightness [

	^ self brightness - (self chroma / 2)
]

{ #category : 'accessing' }
Color >> saturation [

	^ self isBlack ifTrue: [ 0.0 ] ifFalse: [ self chroma / self brightness ]
]

{ #category : 'accessing' }
Color >> hsvSaturation [

	^ self saturation
]

{ #category : 'accessing' }
Color >> hslSaturation [

	^ self isGray ifTrue: [ 0.0 ] ifFalse: [ self chroma / 2 / (self lightness min: 1 - self lightness) ]
]

{ #category : 'accessing' }
Color >> hue [

	| sixths |
	self isGray ifTrue: [ ^ 0.0 ].
	sixths := red = self brightness
		ifTrue: [ green - blue / self chroma ]
		ifFalse: [ green = self brightness ifTrue: [ blue - red / self chroma + 2 ] ifFalse: [ red - green / self chroma + 4 ] ].
	^ sixths * 60 \\ 360
]

{ #category : 'accessing' }
Color >> luminance [

	^ (299 * red + (587 * green) + (114 * blue)) / 1000
]

{ #category : 'arithmetic' }
Color >> + aColor [

	^ (self withParts: self parts + aColor parts) alpha: alpha + aColor alpha
]

{ #category : 'arithmetic' }
Color >> - aColor [

	^ self withParts: self parts - aColor parts
]

{ #category : 'arithmetic' }
Color >> * aNumberOrArray [

	^ self withParts: self parts * (aNumberOrArray isColor ifTrue: [ aNumberOrArray parts ] ifFalse: [ aNumberOrArray ])
]

{ #category : 'arithmetic' }
Color >> / aNumberOrArray [

	^ self withParts: self parts / aNumberOrArray
]

{ #category : 'arithmetic' }
Color >> negated [

	^ self class fromRgbTriplet: 1 - self parts
]

{ #category : 'arithmetic' }
Color >> diff: aColor [

	^ (self parts - aColor parts) abs sum / 3
]

{ #category : 'transforming' }
Color >> alpha: opacity [

	^ self class r: red g: green b: blue alpha: opacity
]

{ #category : 'transforming' }
Color >> beOpaque [

	^ self alpha: 1
]

{ #category : 'transforming' }
Color >> asNontranslucentColor [

	^ self alpha: 1
]

{ #category : 'transforming' }
Color >> mixed: myShare with: aColor [

	^ (self alphaMixed: myShare with: aColor) alpha: 1
]

{ #category : 'transforming' }
Color >> alphaMixed: myShare with: aColor [

	| mix |
	mix := [ :mine :other | other interpolateTo: mine at: (myShare asFloat clampBetween: 0 and: 1) ].
	^ (self withParts: (self parts with: aColor parts collect: mix))
		alpha: (alpha = aColor alpha ifTrue: [ alpha ] ifFalse: [ mix value: alpha value: aColor alpha ])
]

{ #category : 'transforming' }
Color >> adjustBrightness: change [

	^ self class h: self hue s: self saturation v: (self brightness + change max: 0.005) alpha: alpha
]

{ #category : 'transforming' }
Color >> adjustSaturation: saturationChange brightness: brightnessChange [

	^ self class
		h: self hue
		s: (self saturation + saturationChange max: 0.005)
		v: (self brightness + brightnessChange max: 0.005)
		alpha: alpha
]

{ #category : 'transforming' }
Color >> slightlyDarker [

	^ self adjustBrightness: -0.03
]

{ #category : 'transforming' }
Color >> darker [

	^ self adjustBrightness: -0.08
]

{ #category : 'transforming' }
Color >> twiceDarker [

	^ self adjustBrightness: -0.15
]

{ #category : 'transforming' }
Color >> muchDarker [

	^ self alphaMixed: 0.5 with: self class black
]

{ #category : 'transforming' }
Color >> blacker [

	^ self alphaMixed: 0.8333 with: self class black
]

{ #category : 'transforming' }
Color >> slightlyLighter [

	^ self adjustSaturation: -0.01 brightness: 0.03
]

{ #category : 'transforming' }
Color >> lighter [

	^ self adjustSaturation: -0.03 brightness: 0.08
]

{ #category : 'transforming' }
Color >> twiceLighter [

	^ self adjustSaturation: -0.06 brightness: 0.15
]

{ #category : 'transforming' }
Color >> paler [

	^ self adjustSaturation: -0.09 brightness: 0.09
]

{ #category : 'transforming' }
Color >> muchLighter [

	^ self alphaMixed: 0.233 with: self class white
]

{ #category : 'transforming' }
Color >> whiter [

	^ self alphaMixed: 0.8333 with: self class white
]

{ #category : 'transforming' }
Color >> contrastingBlackAndWhiteColor [

	^ (self isTransparent or: [ self luminance > 0.5 ]) ifTrue: [ self class black ] ifFalse: [ self class white ]
]

{ #category : 'groups of shades' }
Color >> mix: aColor shades: count [

	count = 1 ifTrue: [ ^ { aColor } ].
	^ (1 to: count) collect: [ :index | aColor alphaMixed: index - 1 / (count - 1) with: self ]
]

{ #category : 'groups of shades' }
Color >> lightShades: count [

	^ self class white mix: self shades: count
]

{ #category : 'groups of shades' }
Color >> darkShades: count [

	^ self class black mix: self shades: count
]

{ #category : 'groups of shades' }
Color >> wheel: count [

	^ (0 to: count - 1) collect: [ :index | self class h: 360 * index / count + self hue s: self saturation v: self brightness alpha: alpha ]
]

{ #category : 'comparing' }
Color >> = anObject [

	^ anObject isColor and: [ self parts = anObject parts and: [ alpha = anObject alpha ] ]
]

{ #category : 'comparing' }
Color >> hash [

	^ self parts hash bitXor: alpha hash
]

{ #category : 'testing' }
Color >> isColor [

	^ true
]

{ #category : 'testing' }
Color >> isSelfEvaluating [

	^ true
]

{ #category : 'testing' }
Color >> isTransparent [

	^ alpha = 0
]

{ #category : 'testing' }
Color >> isTranslucent [

	^ alpha < 1
]

{ #category : 'testing' }
Color >> isOpaque [

	^ alpha = 1
]

{ #category : 'testing' }
Color >> isBlack [

	^ self brightness = 0
]

{ #category : 'testing' }
Color >> isGray [

	^ self chroma = 0
]

{ #category : 'converting' }
Color >> asColor [

	^ self
]

{ #category : 'converting' }
Color >> asHexString [
	"RRGGBB, without a #."

	^ (self parts inject: 0 into: [ :value :each | value << 8 + ((each * 1023) rounded >> 2) ]) printStringBase: 16 nDigits: 6
]

{ #category : 'converting' }
Color >> asHTMLColor [

	^ '#' , self asHexString
]

{ #category : 'converting' }
Color >> rgbTriplet [

	^ self parts collect: [ :each | each roundTo: 0.01 ]
]

{ #category : 'printing' }
Color >> printOn: aStream [

	| name |
	name := self name.
	name == #unnamed ifTrue: [ ^ self storeOn: aStream ].
	aStream nextPutAll: 'Color '; nextPutAll: name
]

{ #category : 'printing' }
Color >> storeOn: aStream [

	aStream
		nextPutAll: '(Color r: '; print: red;
		nextPutAll: ' g: '; print: green;
		nextPutAll: ' b: '; print: blue;
		nextPutAll: ' alpha: '; print: alpha;
		nextPut: $)
]
