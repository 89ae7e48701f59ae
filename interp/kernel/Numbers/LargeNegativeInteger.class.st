"
An integer below SmallInteger minVal.
"
Class {
	#name : 'LargeNegativeInteger',
	#superclass : 'LargeInteger',
	#type : 'largeInteger',
	#category : 'Numbers',
	#package : 'Numbers'
}
