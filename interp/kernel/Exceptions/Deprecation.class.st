"
I say that a method should no longer be used. Handlers may name me, though deprecated: and its kin signal nothing.
"
Class {
	#name : 'Deprecation',
	#superclass : 'Warning',
	#category : 'Exceptions',
	#package : 'Exceptions'
}
