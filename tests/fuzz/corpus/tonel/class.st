"
A ""box"".
"
Class {
	#name : #Box,
	#superclass : 'Object',
	#type : #variable,
	#instVars : [ 'a', '#b => Slot default: \'x\u00e9\'' ],
	#classVars : [ 'Shared' ],
	#classInstVars : [ 'own' ],
	#pools : [ ],
	#category : #'Boxes-Core'
}

{ #category : #'instance creation' }
Box class >> initialize [
	own := Shared := self new: 2
]

{ #category : 'accessing' }
Box >> a: x b: y [
	^ [ a := $]. b := #(] '[') ] value "]"
]
