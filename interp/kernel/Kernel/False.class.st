"
The class of false.
"
Class {
	#name : 'False',
	#superclass : 'Boolean',
	#category : 'Kernel',
	#package : 'Kernel'
}
