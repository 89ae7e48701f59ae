Package { #name : #Boxes }
Extension { #name : 'String' }
Trait { #name : #TBox, #instVars : [ 'lid' ] }
Class { #name : #Crate, #superclass : #Object, #traits : 'TBox', #classTraits : 'TBox classTrait' }
Class { #name : #Blob, #superclass : #Object, #type : 'bytes', #pools : [ 'Existing' ] }
TBox classSide >> make [ ^ self new ]
TBox >> lid [ ^ lid ]
{ #category : '*Boxes' }
String >> boxed [ <note> ^ Crate make ]
