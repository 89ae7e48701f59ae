"
I am run for each of my parameters.
"
Class {
	#name : 'ParametersTest',
	#superclass : 'ParametrizedTestCase',
	#instVars : [
		'base',
		'number'
	],
	#category : 'SUnit-Tests',
	#package : 'SUnit-Tests'
}

{ #category : 'accessing' }
ParametersTest class >> testParameters [

	^ ParametrizedTestMatrix new
		  addCase: { #base -> 16. #number -> [ 255 ] };
		  forSelector: #base addOptions: #( 2 10 );
		  forSelector: #number addOptions: #( 0 7 );
		  yourself
]

{ #category : 'accessing' }
ParametersTest >> base: anInteger [

	base := anInteger
]

{ #category : 'accessing' }
ParametersTest >> number: anInteger [

	number := anInteger
]

{ #category : 'tests' }
ParametersTest >> testParametersArrive [

	self assert: (Integer readFrom: (number printString: base) base: base) equals: number
]
