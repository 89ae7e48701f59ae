"
A float of everyday size, which takes no memory of its own.
"
Class {
	#name : 'SmallFloat64',
	#superclass : 'Float',
	#type : 'immediate',
	#category : 'Numbers',
	#package : 'Numbers'
}
