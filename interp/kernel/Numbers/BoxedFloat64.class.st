"
A float too large or too close to zero to be a SmallFloat64. The two behave alike.
"
Class {
	#name : 'BoxedFloat64',
	#superclass : 'Float',
	#type : 'float',
	#category : 'Numbers',
	#package : 'Numbers'
}
