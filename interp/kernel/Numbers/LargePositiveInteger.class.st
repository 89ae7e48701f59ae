"
An integer above SmallInteger maxVal.
"
Class {
	#name : 'LargePositiveInteger',
	#superclass : 'LargeInteger',
	#type : 'largeInteger',
	#category : 'Numbers',
	#package : 'Numbers'
}
