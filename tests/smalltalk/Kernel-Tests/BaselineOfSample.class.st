"
I show that a baseline loads.
"
Class {
	#name : 'BaselineOfSample',
	#superclass : 'BaselineOf',
	#category : 'Kernel-Tests',
	#package : 'Kernel-Tests'
}
